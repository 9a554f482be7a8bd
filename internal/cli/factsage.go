package cli

import (
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
)

// maxFactsAge is the number of days after which clouds have retired too much that the facts lack.
const maxFactsAge = 120

// noteOldFacts says so, since silence would otherwise pass for "nothing is retired".
func (a *app) noteOldFacts(today time.Time) {
	if facts.Refreshed().HasCome(today.AddDate(0, 0, -maxFactsAge-1)) {
		a.notice("note: the facts on retirements are of %s, over %d days before %s; a newer release knows of later ones",
			facts.Refreshed(), maxFactsAge, today.Format(time.DateOnly))
	}
}
