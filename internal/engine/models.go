package engine

import (
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// maxSharedText bounds the text whose models are kept. A model takes some fifteen times its text.
const maxSharedText = 12 << 20

// sharedModels keeps the models of files that are read a second time, as a module that many projects import is.
type sharedModels struct {
	read flow.Reader

	lock  sync.Mutex
	files map[string]*model.File // nil after the first read
	order []*model.File
	size  int
	// refused spares each later pass and project the wait for a file that is past a limit.
	refused map[string]refusal
}

type refusal struct {
	text string
	err  error
}

func (s *sharedModels) get(text *source.File) (*model.File, error) {
	s.lock.Lock()
	file, wasRead := s.files[text.Path]
	last := s.refused[text.Path]
	s.lock.Unlock()
	if file != nil && file.Text == text.Text {
		return file, nil
	}
	if last.err != nil && last.text == text.Text {
		return nil, last.err
	}
	file, err := s.read(text)
	s.lock.Lock()
	defer s.lock.Unlock()
	if s.files[text.Path] = nil; err != nil {
		s.refused[text.Path] = refusal{text.Text, err}
	} else if wasRead {
		s.files[text.Path], s.order, s.size = file, append(s.order, file), s.size+len(text.Text)
	}
	for s.size > maxSharedText {
		oldest := s.order[0]
		s.files[oldest.Path], s.order[0] = nil, nil
		s.order, s.size = s.order[1:], s.size-len(oldest.Text)
	}
	return file, err
}
