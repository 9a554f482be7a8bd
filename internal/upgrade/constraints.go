package upgrade

import (
	"regexp"
	"strings"

	"github.com/pulumi-migrate/pulumi-migrate/internal/version"
)

// bump moves a constraint to the target, in its own style.
func (u *Upgrade) bump(constraint string) string {
	if strings.Contains(constraint, "||") {
		return "^" + u.floor.String()
	}
	clause := regexp.MustCompile(`([<>=!~^\[(]*\s*v?)(\d+(?:\.\d+)*)(\.[*xX+]|[\w.+-]*)([\])]?)`)
	return clause.ReplaceAllStringFunc(constraint, func(text string) string {
		parts := clause.FindStringSubmatch(text)
		old, count := version.Parse(parts[2])
		operator, next, ending := strings.Trim(parts[1], " \tv"), u.exact, parts[4]
		switch isCap := strings.HasPrefix(operator, "<") || ending != "" && operator == ""; {
		case operator == "!=", isCap && u.exact.Before(old):
			return text
		case isCap && (operator == "<" || ending == ")"):
			next = version.Version{u.floor[0] + 1}
		case isCap && old[1] > next[1]: // such as 6.999
			next = version.Version{u.floor[0], old[1], old[2]}
		case len(parts[3]) == 2 && parts[3][0] == '.':
			ending = parts[3]
		case operator == ">":
			parts[1] = strings.Replace(parts[1], ">", ">=", 1)
			fallthrough
		case operator == ">=", operator == "^", operator == "~=" && count < 3, operator == "[" && strings.Contains(constraint, ","), operator == "" && count == 1:
			if next = u.floor; u.floor[1] > 0 && operator != "~=" {
				count = 3
			}
		case count == 2 && operator != "~" && operator != "":
			count = 3
		}
		return parts[1] + strings.Join(strings.Split(next.String(), ".")[:count], ".") + ending
	})
}
