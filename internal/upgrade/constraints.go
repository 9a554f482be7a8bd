package upgrade

import (
	"regexp"
	"strings"
	"sync"

	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// clausePattern captures what precedes a number, the number, what follows it, and a closing bracket.
var clausePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([<>=!~^\[(]*\s*v?)(\d+(?:\.\d+)*)(\.[*xX+]|[\w.+-]*)([\])]?)`)
})

// bump moves a constraint to the target, in its own style.
func (u *Upgrade) bump(constraint string) string {
	if strings.Contains(constraint, "||") {
		return "^" + u.floor.String()
	}
	isInterval := strings.Contains(constraint, ",")
	return clausePattern().ReplaceAllStringFunc(constraint, func(clause string) string { return u.bumpClause(clause, isInterval) })
}

func (u *Upgrade) bumpClause(clause string, isInterval bool) string {
	parts := clausePattern().FindStringSubmatch(clause)
	prefix := parts[1]
	old, count := version.Parse(parts[2])
	suffix := parts[3]
	ending := parts[4]

	operator := strings.Trim(prefix, " \tv")
	isCap := strings.HasPrefix(operator, "<") || ending != "" && operator == ""
	isWildcard := len(suffix) == 2 && suffix[0] == '.'
	next := u.exact
	switch {
	case operator == "!=", isCap && u.exact.Before(old):
		return clause
	case isCap && (operator == "<" || ending == ")"):
		next = version.Version{u.floor[0] + 1}
	case isCap && old[1] > next[1]: // such as 6.999
		next = version.Version{u.floor[0], old[1], old[2]}
	case isWildcard:
		ending = suffix
	case isFloor(operator, count, isInterval):
		next = u.floor
		if operator == ">" {
			prefix = strings.Replace(prefix, ">", ">=", 1)
		}
		if u.floor[1] > 0 && operator != "~=" {
			count = 3
		}
	case count == 2 && operator != "~" && operator != "":
		count = 3
	}
	return prefix + strings.Join(strings.Split(next.String(), ".")[:count], ".") + ending
}

// isFloor reports whether a clause whose number has count parts allows later minor versions too.
func isFloor(operator string, count int, isInterval bool) bool {
	switch operator {
	case ">", ">=", "^":
		return true
	case "~=":
		return count < 3
	case "[":
		return isInterval
	}
	return operator == "" && count == 1
}
