package finder

import (
	"os"
	"slices"

	"github.com/ebitengine/purego/objc"
)

// listen gives GLFW's application delegate the method by which macOS opens a file.
func listen() {
	delegate := objc.GetClass("GLFWApplicationDelegate")
	if delegate == 0 {
		return
	}
	open := func(_ objc.ID, _ objc.SEL, _, name objc.ID) bool {
		// macOS offers the words of the command line too, which the program has read already.
		if path := objc.Send[string](name, objc.RegisterName("UTF8String")); !slices.Contains(os.Args, path) {
			select {
			case opened <- path:
			default: // of several files at once, the first is shown
			}
		}
		return true
	}
	delegate.AddMethod(objc.RegisterName("application:openFile:"), objc.NewIMP(open), "c@:@@")
}
