// Package hunt generates Pulumi programs on which a fix could go wrong. Its test, which needs the
// build tag "acceptance", runs each of them before and after `fix --latest`.
//
// A program is a subject (a value that a rule rewrites, and the resource that takes it), one to three
// carriers that the value passes through, one further use of it, and the resource's options. Each of
// these is a row of testdata/LANGUAGE.yaml. A row is a template, and is picked only where every
// $WORD in it has a meaning:
//
//	$V        the value, as the last carrier gives it
//	$WHOLE    what holds the value in the last carrier, in a form that JSON takes
//	$N        the carrier's depth, which keeps names apart
//	$REST     the rest of the program
//	$OPTS     the resource's options
//
// A subject defines the others:
//
//	$T        the value's type
//	$TEXT     a string that depends on $V
//	$TEST     a condition on $V
//	$PART     something that is read from $V
//	$JSON     $V, if JSON takes it
//	$KEY      the wire name of the slot
//	$MATCH    a condition by which a transformation picks the resource
//
// and these, which only the first carrier can use:
//
//	$LITERAL  the value, if it can be written anywhere
//	$STRING   the value, if it is a string
//	$OTHER    another string of its kind
//	$DATA     the value in JSON, for a stack file or a data file
package hunt

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

// language is a file of testdata.
type language struct {
	Name, Entry string
	// Weight is the language's share of the programs.
	Weight int
	// Files are in every program.
	Files fixture.Files
	// Header starts each source file, and Main is the entry's code.
	Header, Main string
	// Imports are the lines that a source file gets if it holds a text.
	Imports []struct{ For, Line string }

	Subjects, Carriers, Uses, Options []row
}

type row struct {
	Name string
	// Weight is how often the row is picked; the default is 1.
	Weight int
	// Declare goes to the top of the present file, and Code to the present place.
	Declare, Code string
	// Module is the name of a new source file, and Holds its text.
	Module, Holds string
	// Files are written as they are.
	Files fixture.Files
	// Words are defined for what follows.
	Words words

	// Needs lists words that must have a meaning, though the row does not use them.
	Needs string
	// Last says that a carrier gives an Output or the like, which can only be sent.
	Last bool

	// A subject also has the rule that it is for, and the code that sends the value.
	Rule, Send string
	// IllTyped says that what the rule fixes is a type error.
	IllTyped bool `yaml:"ill-typed"`
}

// words are the meanings of a template's $WORDS.
type words map[string]string

func readLanguages() (languages []language, err error) {
	for _, name := range []string{"python", "typescript", "go"} {
		path := fixture.Path("internal", "hunt", "testdata", name+".yaml")
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		decoder := yaml.NewDecoder(strings.NewReader(string(text)))
		decoder.KnownFields(true)
		l := language{Name: name}
		err = decoder.Decode(&l)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		languages = append(languages, l)
	}
	return languages, nil
}

var word = regexp.MustCompile(`\$[A-Z]+`)

// fits says whether every word of a row has a meaning.
func (r row) fits(known words) bool {
	templates := []string{r.Needs, r.Declare, r.Code, r.Holds}
	for _, text := range r.Files {
		templates = append(templates, text)
	}
	for _, meaning := range r.Words {
		templates = append(templates, meaning)
	}
	return !slices.ContainsFunc(templates, known.lack)
}

func (w words) lack(template string) bool {
	isUnknown := func(name string) bool { return name != "$REST" }
	return slices.ContainsFunc(word.FindAllString(w.expand(template), -1), isUnknown)
}

// expand fills in the words that have a meaning. A meaning may hold words itself.
func (w words) expand(template string) string {
	return word.ReplaceAllStringFunc(template, func(name string) string {
		meaning, ok := w[name[1:]]
		if !ok {
			return name
		}
		return w.expand(meaning)
	})
}

// pick returns one of the rows that fit.
func pick(random *rand.Rand, rows []row, known words) row {
	var urn []row
	for _, r := range rows {
		if r.fits(known) {
			urn = append(urn, slices.Repeat([]row{r}, cmp.Or(r.Weight, 1))...)
		}
	}
	return urn[random.IntN(len(urn))]
}
