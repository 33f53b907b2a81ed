// Package host seats the people at this computer at a [match.Match], with the coach and replays.
//
// A [Local] is the [match.Table] that Saloon's own screens play at, for one person or several.
//
// A [Host] is a match seen from one seat, for a program that wants to drive the bots itself:
//
//   - While [Host.BotsMove], take a [Thought] from [Host.Think], run it on any goroutine, and hand
//     its [Decision] to [Host.Accept].
//   - While [Host.PersonsMove], draw [Host.View] and pass the answer to [Host.Play]. An [Adviser]
//     has the default move and the coach, and runs on any goroutine too.
//
// A [Replay] steps through a game already played, and starts practice games from it.
package host
