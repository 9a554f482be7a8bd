package workspace

import (
	"path/filepath"

	"github.com/pulumi-migrate/pulumi-migrate/internal/index"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// minIndexedText is the size below which parsing a file costs about as little as finding it in the index.
const minIndexedText = 2 << 10

// readIndexed takes a file's model from the index, or else parses the file and puts the model there.
// Data files are never put there, since they may hold secrets.
func (s *Snapshot) readIndexed(text *source.File) (*model.File, error) {
	language := lang.Of(text.Path)
	if language == nil || language.IsData || len(text.Text) < minIndexedText || !index.IsOn() {
		return s.read(text)
	}
	entry := index.For("model", filepath.Ext(text.Path), text.Text)
	stored, ok := entry.Load()
	if ok {
		return model.Decode(stored, text, language.Traits), nil
	}
	file, err := s.read(text)
	if err == nil {
		entry.Store(model.Encode(file))
	}
	return file, err
}
