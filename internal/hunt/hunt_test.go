//go:build acceptance

package hunt

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/pulumi-migrate/pulumi-migrate/internal/acceptance/sdk"
	"github.com/pulumi-migrate/pulumi-migrate/internal/cli"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
)

var (
	programs  = flag.Int("programs", 150, "how many programs to generate")
	firstSeed = flag.Int("seed", 1, "the seed of the first program")
	binary    = flag.String("binary", "", "judge the pulumi-migrate at this absolute `path`, not this source")
	keep      = flag.String("keep", "", "write each failing program to this absolute `folder`, as a case for testdata/cases")
	only      = flag.String("only", "", "leave out the programs whose rule, language and recipe do not hold this `text`")
	runAll    = flag.Bool("all", false, "also run the programs that the fix leaves alone, to test new rows")
)

// trial is a program, and what became of it.
type trial struct {
	program
	after  fixture.Files
	faults []string
}

func (t *trial) isChanged() bool { return !maps.Equal(t.files, t.after) }

func (p program) String() string {
	return fmt.Sprintf("%s in %s: %s", p.subject.Rule, p.language, strings.Join(p.recipe, ", "))
}

func TestHunt(t *testing.T) {
	languages, err := readLanguages()
	fixture.Must(t, err)
	var trials, toRun []*trial
	var rewrites []sdk.Rewrite
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		p := generate(languages, seed)
		if !strings.Contains(p.String(), *only) {
			continue
		}
		tried := fix(t, p)
		trials = append(trials, tried)
		if tried.isChanged() || *runAll {
			toRun = append(toRun, tried)
			rewrites = append(rewrites, sdk.Rewrite{Before: p.files, After: tried.after})
		}
	}

	for i, verdict := range sdk.Judge(t, rewrites) {
		tried := toRun[i]
		switch {
		case verdict.Unfit != "":
			fail(t, tried, "the generator is wrong", []string{verdict.Unfit})
		case len(verdict.OldErrors) > 0 && !tried.subject.IllTyped:
			fail(t, tried, "the generator is wrong", verdict.OldErrors)
		default:
			tried.faults = append(tried.faults, verdict.Faults...)
		}
	}
	for _, tried := range trials {
		if len(tried.faults) > 0 {
			fail(t, tried, "the fix is wrong", tried.faults)
		}
	}

	t.Log("\n" + summary(t, trials))
	if !slices.ContainsFunc(trials, (*trial).isChanged) {
		t.Error("no program was changed, so nothing was shown")
	}
}

// fix runs `fix --latest` on a program, and once more to see that it is done.
func fix(t *testing.T, p program) *trial {
	dir := p.files.Write(t)
	tried := &trial{program: p}
	exit, messages := runFix(t, dir)
	if exit > 1 {
		tried.faults = append(tried.faults, fmt.Sprintf("exit %d: %s", exit, messages))
	}
	tried.after = fixture.Read(t, dir)
	if tried.isChanged() {
		runFix(t, dir)
		diff := fixture.Diff(tried.after, fixture.Read(t, dir))
		if diff != "" {
			tried.faults = append(tried.faults, "a second run changed more:\n"+diff)
		}
	}
	return tried
}

func runFix(t *testing.T, dir string) (exit int, messages string) {
	args := []string{"fix", "--latest", "--as-of", fixture.Today, dir}
	var stderr bytes.Buffer
	if *binary == "" {
		exit = cli.Run("", args, nil, io.Discard, &stderr)
		return exit, stderr.String()
	}
	command := exec.Command(*binary, args...)
	command.Stderr = &stderr
	err := command.Run()
	_, hasRun := errors.AsType[*exec.ExitError](err)
	if !hasRun {
		fixture.Must(t, err)
	}
	return command.ProcessState.ExitCode(), stderr.String()
}

// fail reports a program, and keeps it as a case whose header has the causes and the patch.
func fail(t *testing.T, tried *trial, verdict string, causes []string) {
	t.Errorf("seed %d: %s: %s\n%.400s", tried.seed, verdict, tried.program, causes[0])
	if *keep == "" {
		return
	}
	name := fmt.Sprintf("%s-%s-%d", tried.language, tried.subject.Rule, tried.seed)
	files := fixture.Files{"WHY": tried.String() + "\n", "MUST": "works\n"}
	maps.Copy(files, tried.files)
	header := fmt.Sprintf("%s:\n%s\n\n%s\n", verdict, strings.Join(causes, "\n"), fixture.Diff(tried.files, tried.after))
	archive := &txtar.Archive{Comment: []byte(header)}
	for _, path := range slices.Sorted(maps.Keys(files)) {
		archive.Files = append(archive.Files, txtar.File{Name: name + "/" + path, Data: []byte(files[path])})
	}
	fixture.Files{name + ".txtar": string(txtar.Format(archive))}.WriteTo(t, *keep)
}

type tally struct{ made, changed, wrong int }

func (c *tally) add(tried *trial) {
	c.made++
	if tried.isChanged() {
		c.changed++
	}
	if len(tried.faults) > 0 {
		c.wrong++
	}
}

func summary(t *testing.T, trials []*trial) string {
	var total tally
	tallies := map[string]*tally{}
	for _, tried := range trials {
		group := tried.subject.Rule + "\t" + tried.language
		if tallies[group] == nil {
			tallies[group] = &tally{}
		}
		tallies[group].add(tried)
		total.add(tried)
	}

	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "rule\tlanguage\tmade\tchanged\twrong")
	for _, group := range slices.Sorted(maps.Keys(tallies)) {
		c := tallies[group]
		fmt.Fprintf(table, "%s\t%d\t%d\t%d\n", group, c.made, c.changed, c.wrong)
	}
	fmt.Fprintf(table, "all\t\t%d\t%d\t%d\n", total.made, total.changed, total.wrong)
	fixture.Must(t, table.Flush())
	return text.String()
}
