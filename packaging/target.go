package main

import (
	"fmt"
	"runtime"

	"saloon/internal/version"
	"saloon/packaging/internal/bundle"
)

// system is an operating system, as GOOS spells it.
type system string

const (
	linux   system = "linux"
	windows system = "windows"
	macOS   system = "darwin"
)

// target is what a download runs on.
type target struct {
	system system
	arch   string
}

var host = target{system(runtime.GOOS), runtime.GOARCH}

// String names the target as a person would look for it.
func (t target) String() string {
	if t.system == macOS {
		return "macos-" + t.arch
	}
	return string(t.system) + "-" + t.arch
}

// bundle names a product's download, in the format that the system opens by itself.
func (t target) bundle(product string, files []bundle.File) bundle.Bundle {
	format := bundle.Zip
	if t.system == linux {
		format = bundle.TarGz
	}
	return bundle.Bundle{Name: fmt.Sprintf("%s-%s-%s", product, version.Number, t), Format: format, Files: files}
}

func (t target) program(name string) string {
	if t.system == windows {
		return name + ".exe"
	}
	return name
}

// pureEnv makes Go build for the target without cgo.
func (t target) pureEnv() []string { return append(t.env(), "CGO_ENABLED=0") }

// cgoEnv makes Go build for the target with a C compiler.
func (t target) cgoEnv() []string {
	env := append(t.env(), "CGO_ENABLED=1")
	if t.system == windows && host.system != windows {
		env = append(env, "CC=x86_64-w64-mingw32-gcc")
	}
	return env
}

func (t target) env() []string { return []string{"GOOS=" + string(t.system), "GOARCH=" + t.arch} }
