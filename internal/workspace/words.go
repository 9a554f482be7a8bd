package workspace

import (
	"errors"
	"hash/maphash"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// scansBeforeFilter is how often a text is searched before a filter of its words pays for itself.
const scansBeforeFilter = 16

var wordSeed = maphash.MakeSeed()

// wordFilter has a bit for the hash of each word of a text. A bit that is set only costs a search.
type wordFilter struct {
	scans atomic.Int32
	build sync.Once
	bits  []uint64
}

func (f *wordFilter) mayHold(text, word string) bool {
	if f.scans.Load() < scansBeforeFilter {
		f.scans.Add(1)
		return true
	}
	f.build.Do(func() {
		f.bits = make([]uint64, len(text)/64+1)
		for each := range source.Words(text) {
			index, mask := f.bit(each)
			f.bits[index] |= mask
		}
	})
	index, mask := f.bit(word)
	return f.bits[index]&mask != 0
}

func (f *wordFilter) bit(word string) (index, mask uint64) {
	hash := maphash.String(wordSeed, word)
	return hash / 64 % uint64(len(f.bits)), 1 << (hash % 64)
}

// Mentions reports whether a file may hold a name as a whole word. It parses nothing.
// A file that is too large to be read as source is still searched.
func (s *Snapshot) Mentions(path, name string) bool {
	d := s.document(path)
	if d.err != nil {
		return source.HoldsWord(s.anyText(path), name)
	}
	for word := range source.Words(name) {
		if !d.words.mayHold(d.text.Text, word) {
			return false
		}
	}
	return source.HoldsWord(d.text.Text, name)
}

// Mentioning returns those of some files that hold a name.
func (s *Snapshot) Mentioning(paths []string, name string) []string {
	return lists.Filter(paths, func(path string) bool { return s.Mentions(path, name) })
}

// MentioningAround returns those of the files Around a file that hold a name. The caller must not change the result.
func (s *Snapshot) MentioningAround(path, name string) []string {
	return s.mentioning.Get([2]string{path, name}, func() []string { return s.Mentioning(s.Around(path), name) })
}

// Holds reports whether a file holds some text, as a word or as a part of one.
func (s *Snapshot) Holds(path, text string) bool { return source.Holds(s.anyText(path), text) }

// HoldsInAnyCase reports whether a source file holds some lower-case text, whatever its case there.
func (s *Snapshot) HoldsInAnyCase(path, part string) bool {
	text, err := s.Text(path)
	return err == nil && strings.Contains(strings.ToLower(text.Text), part)
}

type holdsKey struct {
	document *document
	texts    *[]string
}

// HoldsAny reports whether a file holds any of a fixed list of texts, as words or as parts of them.
func (s *Snapshot) HoldsAny(path string, texts *[]string) bool {
	return s.remembered.Get(holdsKey{s.document(path), texts}, func() any {
		whole := s.anyText(path)
		return slices.ContainsFunc(*texts, func(text string) bool { return source.Holds(whole, text) })
	}).(bool)
}

type oversizedKey string

// anyText returns a file's text whatever its size, or "" if it cannot be read.
func (s *Snapshot) anyText(path string) string {
	text, err := s.Text(path)
	if err == nil {
		return text.Text
	}
	if !errors.Is(err, project.ErrTooLarge) {
		return ""
	}
	return s.remembered.Get(oversizedKey(path), func() any {
		whole, err := project.ReadText(path)
		if err != nil {
			return ""
		}
		return whole.Text
	}).(string)
}
