package engine

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"github.com/pulumi-migrate/pulumi-migrate/fixers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/flow"
	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/prove"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
	"github.com/pulumi-migrate/pulumi-migrate/internal/source"
	"github.com/pulumi-migrate/pulumi-migrate/internal/workspace"
)

// Inspection is a run over one open file, on a snapshot that outlasts it. It holds on to models, which its Result does not.
type Inspection struct {
	*Result
	run     *run
	batches []*batch
}

// Inspect judges one of the tree's Edited files. It gives what a run on that file alone would, except that
// a fix may change other files too. It fails if settings are wrong, or ctx ends.
func Inspect(ctx context.Context, config Config, snapshot *workspace.Snapshot, path string) (*Inspection, error) {
	config.MaxSafety = prove.Unsafe
	i, err := newInspection(ctx, config, snapshot, path)
	if err != nil {
		return nil, err
	}
	i.run.mayAlsoChange = func(other string) bool { return i.isWalked(other, snapshot.Root(path)) }
	i.run.judgeAll(i.batches)
	i.run.gather(i.batches)
	i.CheckPulumiFiles()
	return i, cmp.Or(ctx.Err(), config.Tree.CatalogError())
}

// FixSafely returns one of the tree's Edited files after all the safe fixes that stay within it, or nil if there are none.
func FixSafely(ctx context.Context, config Config, snapshot *workspace.Snapshot, path string) (*source.File, error) {
	config.MaxSafety = prove.Safe
	i, err := newInspection(ctx, config, snapshot, path)
	if err != nil {
		return nil, err
	}
	// The fix loop leaves its texts in the tree, but it is for the caller to take them or not.
	unsaved := maps.Clone(config.Tree.Edited)
	defer func() { config.Tree.Edited = unsaved }()

	i.run.judgeAll(i.batches)
	i.run.fixAll(i.batches)
	if len(i.Errors) > 0 {
		return nil, i.Errors[0]
	}
	return i.Rewrites[path].After, cmp.Or(ctx.Err(), config.Tree.CatalogError())
}

func newInspection(ctx context.Context, config Config, snapshot *workspace.Snapshot, path string) (*Inspection, error) {
	config.Fix = true
	config.ForceExclude = true
	config.Rules = stoppable(ctx, config.Rules)
	config.Paths = nil
	// An editor opens other people's code to show a definition.
	if !snapshot.Tree.HasForeignFolder(path, snapshot.Root(path)) {
		config.Paths = []string{path}
	}
	r := newRun(config)
	r.snapshot = snapshot
	batches, err := r.findFiles()
	return &Inspection{r.Result, r, batches}, err
}

// stoppable returns rules that do nothing once ctx has ended. Being copies, they also make claims
// of their own, so that one run on a snapshot takes no finding from the next.
func stoppable(ctx context.Context, rules []*rule.Rule) (copies []*rule.Rule) {
	for _, r := range rules {
		guarded := *r
		if r.Check != nil {
			guarded.Check = func(pass *rule.Pass) {
				if ctx.Err() == nil {
					r.Check(pass)
				}
			}
		}
		if r.CheckInputs != nil {
			guarded.CheckInputs = func(pass *rule.Pass, inputs []*flow.Input) {
				if ctx.Err() == nil {
					r.CheckInputs(pass, inputs)
				}
			}
		}
		copies = append(copies, &guarded)
	}
	return copies
}

// isWalked reports whether a run on a whole repository would take a file in.
func (i *Inspection) isWalked(path, root string) (isFound bool) {
	i.Tree.Walk(root, func(found string, _ error) { isFound = isFound || found == path })
	settings, err := i.Tree.Settings(filepath.Dir(path))
	return isFound && err == nil && !settings.Excludes(path)
}

// mayChange reports whether a fix may change a file.
func (r *run) mayChange(path string) bool {
	isInScope := r.scope[path] != "" && !slices.Contains(r.ReadOnly, path)
	return isInScope || r.mayAlsoChange != nil && r.mayAlsoChange(path)
}

// Preview returns the files as one fix alone would leave them, or nothing if it would break one.
func (i *Inspection) Preview(fix *Fix) []Rewrite {
	found := lists.Find(offers(i.batches), func(f offer) bool { return f.Fix == fix && f.change != nil })
	if found.change == nil {
		return nil
	}
	return (&Proposal{run: i.run, changes: []*fixers.Change{found.change}}).Preview()
}

// Unseen returns what was not judged in the file, each at its place there. show gives a path as the user is to see it.
func (i *Inspection) Unseen(show func(path string) string) []Remark {
	remarks := slices.Clone(i.Notices)
	for _, use := range lists.FlatMap(i.Sources, i.Tree.Uses) {
		// A notice stands where the version is given, which may be a lock file that nobody opens.
		notices := &versionNotices{Result: &Result{Tree: i.Tree}, show: show, index: map[string]int{}}
		notices.noteCatalog(use)
		notices.noteStatus(use)
		for _, notice := range notices.VersionNotices {
			remarks = append(remarks, Remark{placeAt(use.File, use.Offset), notice.Message})
		}
	}
	return remarks
}
