package master

// Debt is what following its guesses has lately cost the master, in thousandths of a match.
//
// It is the account that makes the master safe. A guess followed with chance p costs p when it loses
// and repays p when it wins; a fair draw costs nothing on average, whatever the person does. The
// master stakes only a share of the credit it has left, so the debt never passes the limit, and
// nobody can expect to take more from it than the limit plus what is forgiven. Playing badly while it
// draws by chance buys nothing either: a guess that was not staked repays nothing.
type Debt int

const (
	match Debt = 1000
	// creditLimit is the most that the master will lose on its guesses.
	creditLimit = 12 * match
	// fullStake is the credit below which it starts to mix in fair draws.
	fullStake = 4 * match
	// forgiven is written off each round, so that it can notice a person who has become readable again.
	forgiven = match / 200
)

// Add returns the debt after a cost, kept between nothing and the credit limit.
func (d Debt) Add(cost Debt) Debt { return min(max(d+cost, 0), creditLimit) }

// stake is the most of a match that may ride on the next guess.
func (d Debt) stake() Debt { return min(match, (creditLimit-d)*match/fullStake) }

// after returns the debt once a guess with that stake on it has scored 1, 0 or -1.
func (d Debt) after(stake Debt, score int) Debt { return d.Add(-Debt(score)*stake - forgiven) }
