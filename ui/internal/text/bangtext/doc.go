// Package bangtext puts a game of BANG! into words, for the window, the terminal and the web page.
//
// A [Narrator] holds a language and the names at a table. It is made from a view and fed public
// events, so it has no secret to give away. The sentences themselves are in the catalogues of
// package lang: the files bang*.toml and coach.toml.
package bangtext
