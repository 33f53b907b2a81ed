// Package filetext says in the player's language what is wrong with a file.
package filetext

import (
	"errors"
	"io/fs"
	"strconv"
	"strings"
	"syscall"

	"saloon/game/record"
	"saloon/game/store"
	"saloon/internal/lang"
	"saloon/ui/internal/text/plain"
)

// causes are the faults that need no more than their name.
var causes = []struct {
	err error
	key lang.Key
}{
	{fs.ErrNotExist, "files.missing"},
	{fs.ErrPermission, "files.forbidden"},
	{syscall.EISDIR, "files.folder"},
	{syscall.ENOTDIR, "files.not-folder"},
	{syscall.ENOSPC, "files.disk-full"},
	{syscall.EROFS, "files.read-only"},
	{store.ErrBusy, "files.busy"},
	{store.ErrNoHome, "files.no-home"},
	{store.ErrNotKept, "files.not-kept"},
	{store.ErrNoGame, "files.no-game"},
	{store.ErrNotJSON, "files.not-json"},
	{store.ErrContent, "files.content"},
	{record.ErrTooLarge, "files.too-large"},
}

// Fault names the file that an error is about, if there is one, and then the cause.
func Fault(p lang.Printer, fault error) string {
	path, cause := split(fault)
	if path == "" {
		return Cause(p, cause)
	}
	return InFile(p, path, cause)
}

// InFile is [Fault] for a file that goes by name.
func InFile(p lang.Printer, name string, fault error) string {
	return p.Say("files.in-file", lang.Parts{"File": plain.Printable(name), "Cause": Cause(p, fault)})
}

// Cause says what is wrong and at which line, without naming the file.
func Cause(p lang.Printer, fault error) string {
	_, fault = split(fault)
	if at, ok := errors.AsType[*record.LineError](fault); ok {
		return p.Say("files.at-line", lang.Parts{"Line": strconv.Itoa(at.Line), "Cause": Cause(p, at.Err)})
	}
	if syntax, ok := errors.AsType[*record.SyntaxError](fault); ok {
		parts := lang.Parts{"Found": strconv.Quote(syntax.Found), "Number": strconv.Itoa(syntax.Number)}
		return p.Say(lang.Key("files.record-"+syntax.Problem), parts)
	}
	if newer, ok := errors.AsType[*record.VersionError](fault); ok {
		return p.Say("files.newer", lang.Parts{"Version": strconv.Itoa(newer.Version)})
	}
	for _, cause := range causes {
		if errors.Is(fault, cause.err) {
			return p.Say(cause.key)
		}
	}
	return objection(p, fault)
}

// objection words what a game's rules refuse. Their own reasons are English, and say more.
func objection(p lang.Printer, fault error) string {
	if p.Tag() != (lang.Printer{}).Tag() {
		if move, ok := errors.AsType[*record.MoveError](fault); ok {
			return p.Say("files.bad-move", lang.Parts{"Move": strconv.Quote(plain.Shorten(move.Move, longestMove))})
		}
		if field, ok := errors.AsType[*record.FieldError](fault); ok {
			return p.Say("files.bad-field", lang.Parts{"Field": strconv.Quote(string(field.Key))})
		}
		if errors.Is(fault, record.ErrSetup) {
			return p.Say("files.bad-setup")
		}
	}
	return plain.Printable(strings.ReplaceAll(fault.Error(), "\n", "; "))
}

const longestMove = 40

func split(fault error) (path string, cause error) {
	if file, ok := errors.AsType[*store.FileError](fault); ok {
		return file.Path, file.Err
	}
	if system, ok := errors.AsType[*fs.PathError](fault); ok {
		return system.Path, system.Err
	}
	return "", fault
}
