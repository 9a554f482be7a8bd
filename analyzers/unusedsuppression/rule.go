// Package unusedsuppression describes the finding for a comment that ignores nothing. The engine reports it.
package unusedsuppression

import (
	_ "embed"

	"github.com/pulumi-migrate/pulumi-migrate/internal/engine"
	"github.com/pulumi-migrate/pulumi-migrate/internal/rule"
)

//go:embed page.md
var page string

// Rule is unused-suppression. Wanting a file is all it does: the engine then reads its comments.
var Rule = &rule.Rule{
	Name: engine.UnusedSuppression, Page: page,
	Wants: func(c *rule.Candidate) bool { return c.Mentions(engine.SuppressionMark) },
}
