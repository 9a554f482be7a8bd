package catalog

import (
	"slices"
	"testing"

	"github.com/pulumi-migrate/pulumi-migrate/internal/lists"
	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

func TestNoLineOfAKindIsLostBetweenPages(t *testing.T) {
	pages := Embedded("aws", version.Unpinned).Module("ec2").pages
	all := lists.FlatMap(pages, func(p page) []line { return p.lines() })
	for _, kind := range []Kind{Enum, Function, Nested, Result, Resource} {
		want := lists.Filter(all, func(l line) bool { return l.kind == kind })
		got := linesOfKind(pages, kind)
		if want == nil || !slices.Equal(got, want) {
			t.Errorf("kind %c: got %d lines, want %d", kind, len(got), len(want))
		}
	}
}

func TestAliasedListsTheResourcesThatHaveAliases(t *testing.T) {
	module := Embedded("aws", version.Unpinned).Module("s3")
	resources := lists.Map(module.Names(Resource), func(name string) *Type { return module.Find(Resource, name) })
	want := lists.Filter(resources, func(resource *Type) bool { return len(resource.Aliases) > 0 })
	got := module.Aliased()
	if want == nil || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
