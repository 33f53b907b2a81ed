// Package project has no code. Its tests hold the shape of the module: which way imports point, and
// that the files which describe the program agree with it.
package project
