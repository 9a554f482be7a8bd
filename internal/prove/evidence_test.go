package prove_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/change"
	"github.com/pulumi-migrate/pulumi-migrate/internal/fixture"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lang/readers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/model"
	"github.com/pulumi-migrate/pulumi-migrate/internal/project"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// volume returns the one input of a program in which nothing stands in a change's way.
func volume(t *testing.T) (*flow.Program, *flow.Input) {
	dir := fixture.Files{
		"Pulumi.yaml":      "name: p\nruntime: python\n",
		"requirements.txt": "pulumi-hcloud==1.43.3\n",
		"__main__.py":      "import pulumi_hcloud as hcloud\nhcloud.Volume('data', format='ext4')\n",
	}.Write(t)
	program := flow.New(workspace.New(&project.Tree{}, readers.Read, []string{dir}))
	site := program.Sites(program.File(filepath.Join(dir, "__main__.py")))[0]
	return program, program.Inputs(site)[0]
}

// claimOf returns a claim of one change, with one edit.
func claimOf(c change.Change, edited *model.Node) prove.Claim {
	return prove.Claim{Changes: []change.Change{c}, Edits: maps.All(map[*model.File]source.Span{edited.File: edited.Span})}
}

// misjudgedEvidence describes each change to a resource whose class is not the one that its evidence earns.
func misjudgedEvidence(t *testing.T) (wrong []string) {
	program, in := volume(t)
	for evidence, want := range map[change.Evidence]prove.Safety{
		{}:                                       prove.Unsafe,
		{Preview: change.Update}:                 prove.Unsafe,
		{Source: "code"}:                         prove.Unsafe,
		{Preview: change.Same, Source: "code"}:   prove.Safe,
		{Preview: change.Update, Source: "code"}: prove.Update,
		{Preview: change.Update, Source: "code", Doubt: "a run replaced it"}: prove.Unsafe,
	} {
		for _, c := range []change.Change{
			change.Moving(in.Site, in.Site.Type, evidence),
			change.OfInput(change.MoveInput, in, "fileSystem", evidence),
			change.OfInput(change.Reshape, in, "", evidence),
			change.OfInput(change.Drop, in, "", evidence),
			change.Adding(in.Record, in.Entry.Parent, "size", nil, evidence),
			change.Setting(in.Entry.Value(), change.Value{Text: "xfs", IsMeant: func(flow.Use) bool { return true }}, evidence),
		} {
			got := prove.Judge(program, claimOf(c, c.At)).Safety()
			if got != want {
				wrong = append(wrong, fmt.Sprintf("%s with %+v is %s, want %s", c.Operation, evidence, got, want))
			}
		}
	}
	return wrong
}

func TestOnlyCitedEvidenceRaisesAClass(t *testing.T) {
	for _, wrong := range misjudgedEvidence(t) {
		t.Error(wrong)
	}
}

func TestAClaimThatIsNotWholeIsUnsafe(t *testing.T) {
	program, in := volume(t)
	respelling := change.Respelling(in.Entry.Value())
	doubted := claimOf(respelling, respelling.At)
	doubted.Doubt = "the rule knows better"
	for name, class := range map[string]prove.Class{
		"no judgement":            {},
		"a split, with evidence":  prove.Judge(program, claimOf(change.OfInput(change.Split, in, "", change.Evidence{Preview: change.Same, Source: "code"}), in.Entry)),
		"an edit beside a change": prove.Judge(program, claimOf(respelling, in.Site.Node.Callee())),
		"an unknown operation":    prove.Judge(program, claimOf(change.Change{Operation: "guess", At: in.Entry}, in.Entry)),
		"a rule's own doubt":      prove.Judge(program, doubted),
	} {
		if class.Safety() != prove.Unsafe {
			t.Errorf("%s is %s", name, class.Safety())
		}
	}
}

func TestAClassNamesItsResourceAndWhatItMet(t *testing.T) {
	program, in := volume(t)
	drop := change.OfInput(change.Drop, in, "", change.Evidence{Preview: change.Update, Source: "code"})
	class := prove.Judge(program, claimOf(drop, drop.At))
	want := []prove.Subject{{Operation: change.Drop, Type: "hcloud.Volume", Name: "data", Property: "format", File: in.Entry.File.File, Span: in.Entry.Span}}
	if !slices.Equal(class.Subjects(), want) || !slices.Contains(class.Met(), "nothing else reads the key") {
		t.Errorf("got %+v, which met %q", class.Subjects(), class.Met())
	}
}
