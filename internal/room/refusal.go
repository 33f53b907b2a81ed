package room

// Refusal is why a table said no. Its value is sent to clients, and names its sentence in the catalogues.
type Refusal string

// Error returns the reason's id.
func (r Refusal) Error() string { return string(r) }

// The refusals.
const (
	ErrNoTable       Refusal = "no-table"
	ErrNoRoute       Refusal = "no-route"
	ErrToken         Refusal = "unknown-token"
	ErrNotOwner      Refusal = "not-owner"
	ErrNotYourMove   Refusal = "not-your-move"
	ErrStale         Refusal = "stale"
	ErrIllegal       Refusal = "illegal"
	ErrClaim         Refusal = "claim"
	ErrFull          Refusal = "full"
	ErrStarted       Refusal = "started"
	ErrNotPlaying    Refusal = "not-playing"
	ErrNobodyPlays   Refusal = "nobody-plays"
	ErrNoRecord      Refusal = "no-record"
	ErrNoMember      Refusal = "no-member"
	ErrHasSeat       Refusal = "has-seat"
	ErrPlayers       Refusal = "players"
	ErrLevel         Refusal = "level"
	ErrModules       Refusal = "modules"
	ErrPace          Refusal = "pace"
	ErrPatience      Refusal = "patience"
	ErrNoName        Refusal = "no-name"
	ErrLongName      Refusal = "long-name"
	ErrNoMessage     Refusal = "no-message"
	ErrLongMessage   Refusal = "long-message"
	ErrControlCode   Refusal = "control-code"
	ErrUnreadable    Refusal = "unreadable"
	ErrTooLarge      Refusal = "too-large"
	ErrTooFast       Refusal = "too-fast"
	ErrTooManyTables Refusal = "too-many-tables"
	ErrTooManyOpen   Refusal = "too-many-streams"
	ErrOneTable      Refusal = "one-table"
	ErrNotSaved      Refusal = "not-saved"
)
