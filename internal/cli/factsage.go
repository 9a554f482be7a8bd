package cli

import (
	"time"

	"github.com/pulumi-migrate/pulumi-migrate/internal/facts"
)

// maxFactsAge is the number of days after which clouds have retired too much that the facts lack.
const maxFactsAge = 120

func factsDate() string { return "facts of " + facts.Refreshed().String() }

// noteOldFacts says when they are older, since silence would otherwise pass for "nothing is retired".
func (s *session) noteOldFacts(sawPulumi bool) {
	today := s.config.Today
	isOld := facts.Refreshed().HasCome(today.AddDate(0, 0, -maxFactsAge-1))
	if isOld && sawPulumi && !s.omitsFactsAge {
		s.notice("note: the %s are over %d days old on %s; a newer release may know of more retirements",
			factsDate(), maxFactsAge, today.Format(time.DateOnly))
	}
}
