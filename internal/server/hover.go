package server

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"github.com/pulumi-migrate/pulumi-migrate/analyzers"
	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
)

// hover shows the page of each rule that has a finding under the cursor.
func (s *server) hover(ctx context.Context, params *protocol.HoverParams) (*protocol.Hover, error) {
	d := s.documents[pathOf(params.TextDocument.URI)]
	if d == nil {
		return nil, nil
	}
	l := s.newLocator()
	cursor := l.linesOf(d.text).spanOf(protocol.Range{Start: params.Position, End: params.Position})
	findings := slices.DeleteFunc(s.findingsOf(ctx, d), func(f engine.Finding) bool { return !f.Contains(cursor) })
	if len(findings) == 0 {
		return nil, nil
	}
	var pages []string
	for _, r := range analyzers.Rules() {
		if slices.ContainsFunc(findings, func(f engine.Finding) bool { return f.Rule == r.Name }) {
			pages = append(pages, "# "+r.Name+"\n\n"+r.Page)
		}
	}
	return &protocol.Hover{
		Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: strings.Join(pages, "\n")},
		Range:    new(l.rangeOf(findings[0].Place)),
	}, nil
}
