package native

import (
	"os"
	"slices"
	"unsafe"

	"github.com/ebitengine/purego/objc"
	"golang.org/x/sys/unix"
)

// OnOpenFile calls open with each file that the Finder hands over. The Finder gives no argument, but
// sends a message to the application's delegate, which is GLFW's. Call it before the first window is
// made: that is when the file that started the program arrives.
func OnOpenFile(open func(path string)) {
	delegate := objc.GetClass("GLFWApplicationDelegate")
	if delegate == 0 {
		return
	}
	delegate.AddMethod(objc.RegisterName("application:openFile:"), objc.NewIMP(func(_ objc.ID, _ objc.SEL, _, name objc.ID) bool {
		path := unix.BytePtrToString((*byte)(objc.Send[unsafe.Pointer](name, objc.RegisterName("UTF8String"))))
		if !slices.Contains(os.Args, path) { // Cocoa offers the program's arguments as files too
			open(path)
		}
		return true
	}), "c@:@@")
}
