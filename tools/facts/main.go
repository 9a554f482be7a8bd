// Command facts rebuilds the generated rows of retired values from git checkouts of their sources.
// It runs in the tools folder. docs/facts.md describes the rows.
package main

import (
	"errors"
	"flag"
	"log"
	"os"
	"path/filepath"
	"time"
)

// sources are the repositories that rows are made from.
type sources struct{ cfnLint, endOfLife, firebase *checkout }

func main() {
	log.SetFlags(0)
	cfnLint := flag.String("cfn-lint", "", "a checkout of aws-cloudformation/cfn-lint")
	endOfLife := flag.String("endoflife", "", "a checkout of endoflife-date/endoflife.date")
	firebase := flag.String("firebase", "", "a checkout of firebase/firebase-tools")
	out := flag.String("out", "../internal/facts/retired/generated", "the folder of the generated rows")
	flag.Parse()
	err := refresh(*cfnLint, *endOfLife, *firebase, *out, time.Now())
	if err != nil {
		log.Fatal(err)
	}
}

func refresh(cfnLint, endOfLife, firebase, out string, today time.Time) error {
	from := sources{
		cfnLint:   &checkout{name: "aws-cloudformation/cfn-lint", licence: "MIT-0", dir: cfnLint},
		endOfLife: &checkout{name: "endoflife-date/endoflife.date", licence: "MIT", dir: endOfLife},
		firebase:  &checkout{name: "firebase/firebase-tools", licence: "MIT", dir: firebase},
	}
	err := errors.Join(from.cfnLint.open(), from.endOfLife.open(), from.firebase.open())
	if err != nil {
		return err
	}
	all := tables{}
	for _, add := range []func(tables, sources) error{addLambda, addCloudFunctions, addVersions, addWithdrawnMinors, addOldRedis, addImages} {
		err := add(all, from)
		if err != nil {
			return err
		}
	}
	files := map[string]string{"date.txt": today.Format(time.DateOnly) + "\n"}
	for name, sections := range all {
		text, err := render(sections)
		if err != nil {
			return err
		}
		files[name+".txt"] = text
	}
	// Only now, so that a source whose shape has changed leaves the old rows whole.
	for name, text := range files {
		err := os.WriteFile(filepath.Join(out, name), []byte(text), 0o644)
		if err != nil {
			return err
		}
	}
	return nil
}
