package rule

import (
	"slices"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/catalog"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
)

// Survey is what the text of a whole, self-contained TypeScript project shows without parsing:
// no type can be used that is not named, and no property set that is not spelled.
type Survey struct {
	Files []*source.File
	// Types are the resources and functions that it may name.
	Types []*catalog.Type
	words map[string]bool
}

// NewSurvey reads the files of a project that shares no code with another.
func NewSurvey(tree *project.Tree, files []*source.File) *Survey {
	s := &Survey{Files: files, words: map[string]bool{}}
	var names []string
	var sdks []*project.SDK
	for _, file := range files {
		for word := range source.Words(file.Text) {
			if s.words[word] {
				continue
			}
			if s.words[word] = true; word[0] <= 'Z' || strings.HasPrefix(word, "get") || strings.HasPrefix(word, "list") {
				names = append(names, word[:1]+strings.TrimSuffix(word[1:], "Output"), word)
			}
		}
		for _, rest := range strings.Split(file.Text, "@pulumi")[1:] {
			_, rest, _ = strings.Cut(rest, "/")
			if sdk := tree.SDK(file.Path, rest[:max(strings.IndexAny(rest, "/\"'` \n"), 0)], 0); sdk.Catalog != nil && !slices.Contains(sdks, sdk) {
				sdks = append(sdks, sdk)
			}
		}
	}
	names = slices.Compact(names)
	for _, sdk := range sdks {
		for _, path := range sdk.Catalog.Paths() {
			if s.namesModule(path) {
				s.addTypes(sdk.Catalog.Module(path), names)
			}
		}
	}
	return s
}

func (s *Survey) namesModule(path string) bool {
	for segment := range strings.SplitSeq(path, "/") {
		if segment != "" && !s.words[strings.TrimSuffix(segment, "_")] && !strings.Contains(segment[:len(segment)-1], "_") {
			return false
		}
	}
	return true
}

func (s *Survey) addTypes(module *catalog.Module, names []string) {
	for _, name := range names {
		kind := catalog.Resource
		if name[0] > 'Z' {
			kind = catalog.Function
		}
		if t := module.Find(kind, name); t != nil {
			s.Types = append(s.Types, t)
		}
	}
}

// Spelled returns the names that the project spells, of those that its types reach. ok is false if
// a type leads to another provider, so that there may be more.
func (s *Survey) Spelled(names func(*catalog.Reach) map[string]bool) (spelled []string, ok bool) {
	for _, t := range s.Types {
		if t.Reach().Foreign {
			return nil, false
		}
		for name := range names(t.Reach()) {
			if s.words[name] && !slices.Contains(spelled, name) {
				spelled = append(spelled, name)
			}
		}
	}
	return spelled, true
}
