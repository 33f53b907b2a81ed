// Package smoke tries the built downloads as a new user would. It holds only tests, which
// "make smoke" runs. Without the -dist flag they are skipped.
package smoke
