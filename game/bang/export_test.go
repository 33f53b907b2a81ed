package bang

// These are for the tests in package bang_test.

const MaxName = maxName

var (
	ErrNeedsModule = errNeedsModule
	HauntingOf     = hauntingOf
)
