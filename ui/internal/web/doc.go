// Package web is the page on which a browser plays BANG! at a hosted table.
//
// [NewHandler] serves the page, and [Draw] says what it shows. The page holds no rule and no sentence:
// it draws what it is sent, in its viewer's language, and sends back the moves that it was offered.
//
// Its source is the TypeScript in src. "make web" bundles that into static, which is committed, so
// that building Saloon needs only Go.
package web

//go:generate go test -vet=off -run TestThePagesTypesAreTheServers . -update
//go:generate go run ./bundle
