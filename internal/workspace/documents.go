package workspace

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"weak"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/modules"
	"github.com/pulumi-migrate/pulumi-migrate/internal/memo"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// maxKeptText bounds the text whose models stay in memory when nothing is using them.
// A model takes some fifteen times its text.
const maxKeptText = 8 << 20

// document is one text, and what has been derived from it.
type document struct {
	text *source.File
	err  error

	words wordFilter

	isGenerated memo.Value[bool]

	scan      sync.Once
	requests  []modules.Request
	isDynamic bool

	lock sync.Mutex
	// model is weak, so that a run over many projects holds only those in hand. While anything
	// refers to a model it is found here, so a text never has two.
	model           weak.Pointer[model.File]
	refusal         error
	wasRead, isKept bool
}

func (s *Snapshot) document(path string) *document {
	overlay := s.overlays[path]
	if overlay != nil {
		return overlay
	}
	return s.documents.Get(path, func() *document {
		text, err := s.Tree.Text(path)
		return &document{text: text, err: err}
	})
}

// Text returns a source file, which is read from the disk once.
func (s *Snapshot) Text(path string) (*source.File, error) {
	d := s.document(path)
	return d.text, d.err
}

// IsGenerated reports whether a file says that a tool wrote it. Such a file is read for what it uses, and never judged or changed.
func (s *Snapshot) IsGenerated(path string) bool {
	d := s.document(path)
	return d.isGenerated.Get(func() bool { return d.err == nil && project.IsGenerated(d.text.Text) })
}

// Model returns the model of a file, or why it has none. A client asks once and holds on to the
// result, so a second request shows that the file is shared.
func (s *Snapshot) Model(path string) (*model.File, error) {
	d := s.document(path)
	if d.err != nil {
		return nil, d.err
	}
	d.lock.Lock()
	defer d.lock.Unlock()
	file := d.model.Value()
	if file == nil && d.refusal == nil {
		read := s.readIndexed
		if s.overlays[path] != nil { // an unsaved text may never come again
			read = s.read
		}
		d.refusal = Guarded(func() (err error) {
			file, err = read(d.text)
			return err
		})
	}
	if d.refusal != nil {
		return nil, d.refusal
	}
	s.adopt(d, file)
	return file, nil
}

func (s *Snapshot) adopt(d *document, file *model.File) {
	d.model = weak.Make(file)
	if (d.wasRead || s.keepsAll) && !d.isKept {
		d.isKept = true
		s.kept.add(file)
	}
	d.wasRead = true
}

// KeepModels says that each file will be asked for again, so that its model is kept from the first time on.
func (s *Snapshot) KeepModels() { s.keepsAll = true }

// keptModels holds the most recently shared models.
type keptModels struct {
	lock  sync.Mutex
	files []*model.File
	size  int
}

func (k *keptModels) add(file *model.File) {
	k.lock.Lock()
	defer k.lock.Unlock()
	k.files = append(k.files, file)
	k.size += len(file.Text)
	for k.size > maxKeptText {
		k.size -= len(k.files[0].Text)
		k.files[0] = nil
		k.files = k.files[1:]
	}
}

// Guarded runs work, and turns a panic into an error that owns up to it.
func Guarded(work func() error) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = errors.New(strings.TrimSpace(fmt.Sprint("this is a bug in pulumi-migrate, not in the file: ", cause)))
		}
	}()
	return work()
}
