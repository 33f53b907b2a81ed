// Package version holds the release number that both programs report.
package version

// Number is the release. FyneApp.toml carries the same one.
const Number = "1.1.0"
