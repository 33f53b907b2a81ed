// Package bangtext holds every sentence of BANG!, for the window and the terminal alike.
//
// A [Narrator] speaks to one seat as "you" and of the others by their characters. It is made from
// a view and fed public events, so it has no secret to give away.
package bangtext
