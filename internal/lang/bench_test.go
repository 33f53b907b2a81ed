package lang

import "testing"

// BenchmarkWholeCatalogue is the most that a start can pay: it reads only the files that it shows.
func BenchmarkWholeCatalogue(b *testing.B) {
	for b.Loop() {
		fresh := &catalogue{tag: english.tag, folders: english.folders}
		for _, name := range filesOf(fresh) {
			fresh.file(name)
		}
	}
}

func BenchmarkSentence(b *testing.B) {
	for b.Loop() {
		Printer{}.Count("network.score", 2, Parts{"Name": "Ann", "Games": "3"})
	}
}
