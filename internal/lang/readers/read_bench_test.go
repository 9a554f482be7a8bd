package readers_test

import (
	"os"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// BenchmarkRead is for profiling the readers: READ=/absolute/folder go test -bench Read -cpuprofile FILE.
func BenchmarkRead(b *testing.B) {
	root := os.Getenv("READ")
	if root == "" {
		b.Skip("READ names no folder")
	}
	byLanguage := map[model.Language][]*source.File{}
	(&project.Tree{}).Walk(root, func(path string, err error) {
		fixture.Must(b, err)
		text, err := project.ReadText(path)
		fixture.Must(b, err)
		byLanguage[lang.NameOf(path)] = append(byLanguage[lang.NameOf(path)], text)
	})
	for language, texts := range byLanguage {
		b.Run(string(language), func(b *testing.B) {
			size := 0
			for _, text := range texts {
				size += len(text.Text)
			}
			b.SetBytes(int64(size))
			b.ReportAllocs()
			for b.Loop() {
				for _, text := range texts {
					_, _ = readers.Read(text) // a file that is refused has taken its time too
				}
			}
		})
	}
}
