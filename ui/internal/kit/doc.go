// Package kit is what every screen is made from: the theme, the contract between a tab and the
// shell, and the shared widgets.
//
// A tab implements [Screen], or [GameScreen] if it plays a game, and is handed an [Env]. It waits,
// thinks and moves only through the Env's [Scheduler] and [Motion], so that a test can step it with
// package kittest. Everything here belongs to the UI thread.
//
// # Colour and type
//
// A [Shade] is a colour that follows the theme by itself, and can fill any canvas shape. Words go
// in a [Text], which follows the theme and the larger-text setting too.
//
// # Fyne's caches
//
// After a minute Fyne drops a hidden widget's renderer, and forgets which canvas an untouched object
// is on. A widget outlasts both if it makes its renderer with [LaidOut] and redraws with [Repaint].
//
// # Keys
//
// Fyne gives a key to the focused widget alone. The controls here take the focus only from Tab, and
// pass on each key they have no use for, so a screen's Key method hears it. Use [Entry], [List] and
// [Slider] in place of Fyne's own, which would swallow Escape. The shell drops the repeats of a held
// key, unless it [MovesCursor].
//
// # Language
//
// A screen makes its labels once, with Env.Lang. When the language changes the shell replaces the
// screen: see [Rebuilder].
package kit
