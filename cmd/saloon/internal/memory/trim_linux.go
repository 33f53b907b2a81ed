package memory

/*
#include <malloc.h>

static void trim(void) {
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}
*/
import "C"

// trimTextures gives back the holes that dropped textures leave in the C heap, which glibc would keep.
func trimTextures() { C.trim() }
