// Package host runs one game of BANG! for one person, so that a screen holds no rule and never
// touches a secret.
//
// A [Host] belongs to one goroutine. A screen's loop is:
//
//   - While [Host.BotsMove], take a [Thought] from [Host.Think], run it on any goroutine, and hand
//     its [Decision] to [Host.Accept].
//   - While [Host.PersonsMove], draw [Host.View] and pass the answer to [Host.Play]. An [Adviser]
//     has the default move and the coach, and runs on any goroutine too.
//
// A [Replay] steps through a game already played, and starts practice games from it.
package host
