// Every Go program asks this library for random bytes as it starts. Windows 10 has it, and Debian 12's
// Wine 8.0 does not, so the smoke test adds it to its own Wine. It is in no download.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
	return RtlGenRandom(data, (ULONG)size);
}
