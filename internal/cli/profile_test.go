package cli

import (
	"io"
	"os"
	"strings"
	"testing"
)

// BenchmarkCheck is for profiling: CHECK="FOLDER [flags]" go test -bench Check -cpuprofile FILE.
func BenchmarkCheck(b *testing.B) {
	args := strings.Fields(os.Getenv("CHECK"))
	if len(args) == 0 {
		b.Skip("CHECK names no folder")
	}
	for b.Loop() {
		Run("", append([]string{"check"}, args...), nil, io.Discard, io.Discard)
	}
}
