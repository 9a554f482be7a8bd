package sdk

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// intentions are the changes that fixes mean to make. Each edits the old request to match the new one,
// if the change is there and is right. They do not read internal/facts, so a wrong row is caught too.
var intentions = []func(before, after *request){renameType, moveToLocation, resize, reportNewSize, quoteLabels}

// differences returns how two runs differ, beyond what a fix means to change.
func differences(t testing.TB, before, after []request) (found []string) {
	if len(before) != len(after) {
		return []string{fmt.Sprintf("%d requests became %d", len(before), len(after))}
	}
	before = inOrder(t, before)
	after = inOrder(t, after)
	for i := range before {
		was := toJSON(t, before[i])
		// Observations are read anew for each rewrite, so editing one is harmless.
		for _, intend := range intentions {
			intend(&before[i], &after[i])
		}
		is := toJSON(t, after[i])
		if toJSON(t, before[i]) != is {
			found = append(found, was+" became "+is)
		}
	}
	return found
}

// inOrder sorts requests by what no fix changes. Pulumi sends them in no set order.
func inOrder(t testing.TB, requests []request) []request {
	for _, r := range requests {
		for _, urns := range r.Deps {
			for i, urn := range urns {
				urns[i] = currentToken(urn)
			}
			slices.Sort(urns)
		}
	}
	return slices.SortedFunc(slices.Values(requests), func(a, b request) int {
		return cmp.Or(
			cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name),
			cmp.Compare(currentToken(a.Type), currentToken(b.Type)), cmp.Compare(toJSON(t, a), toJSON(t, b)))
	})
}

var (
	s3V2Token   = regexp.MustCompile(`(aws:s3/\w+)V2:(\w+)V2`)
	prereleased = regexp.MustCompile(`(/v\d)(?:alpha|beta)\d`)
)

// currentToken returns a type token, a URN or an API version with the type's successor in it.
func currentToken(token string) string {
	return prereleased.ReplaceAllString(s3V2Token.ReplaceAllString(token, "$1:$2"), "$1")
}

func renameType(before, after *request) {
	if before.Type == after.Type || currentToken(before.Type) != after.Type {
		return
	}
	before.Type = after.Type
	version, ok := before.Inputs["apiVersion"].(string)
	if ok {
		before.Inputs["apiVersion"] = currentToken(version)
	}
	// More aliases do no harm, but each old one must still name the old state.
	isLost := func(alias string) bool { return !slices.Contains(after.Aliases, alias) }
	if !slices.ContainsFunc(before.Aliases, isLost) {
		before.Aliases = after.Aliases
	}
}

const serverToken = "hcloud:index/server:Server"

func moveToLocation(before, after *request) {
	datacenter, wasSet := before.Inputs["datacenter"].(string)
	_, isSet := after.Inputs["datacenter"]
	wasMoved := wasSet && !isSet
	if before.Type != serverToken || !wasMoved {
		return
	}
	delete(before.Inputs, "datacenter")
	if before.Inputs["location"] == nil {
		before.Inputs["location"], _, _ = strings.Cut(datacenter, "-")
	}
	urns, ok := before.Deps["datacenter"]
	if ok {
		before.Deps["location"] = urns
		delete(before.Deps, "datacenter")
	}
	before.IgnoreChanges = followMove(before.IgnoreChanges, after.IgnoreChanges)
	before.ReplaceOnChanges = followMove(before.ReplaceOnChanges, after.ReplaceOnChanges)
}

// followMove returns the paths that an option must list once datacenter has become location.
func followMove(before, after []string) []string {
	at := slices.Index(before, "datacenter")
	if at < 0 || slices.Contains(before, "location") {
		return before
	}
	both := append(slices.Clone(before), "location")
	if slices.Equal(both, after) {
		return both
	}
	return slices.Replace(before, at, at+1, "location")
}

// successors are what `fix --latest` writes. None of them is sold in the US.
var successors = map[string]string{
	"cx11": "cx23", "cx21": "cx23", "cx22": "cx23", "cx31": "cx33", "cx32": "cx33",
	"cx41": "cx43", "cx42": "cx43", "cx51": "cx53", "cx52": "cx53",
	"cpx11": "cpx22", "cpx21": "cpx32", "cpx31": "cpx32", "cpx41": "cpx42", "cpx51": "cpx62",
}

var placeInTheUS = regexp.MustCompile(`^(ash|hil)\b`)

func resize(before, after *request) {
	size, _ := before.Inputs["serverType"].(string)
	successor, isRetired := successors[size]
	if before.Type != serverToken || !isRetired {
		return
	}
	isReplaced := slices.Contains(before.ReplaceOnChanges, "serverType") || slices.Contains(before.ReplaceOnChanges, "*")
	isInTheUS := placeInTheUS.MatchString(fmt.Sprint(cmp.Or(before.Inputs["location"], before.Inputs["datacenter"])))
	isHarmless := !isReplaced && !isInTheUS
	if isHarmless && after.Inputs["serverType"] == successor {
		before.Inputs["serverType"] = successor
	}
}

// reportNewSize lets an output of the stack follow the server's type.
func reportNewSize(before, after *request) {
	if before.Kind == "exports" {
		before.Value = withSizesOf(before.Value, after.Value)
	}
}

func withSizesOf(before, after any) any {
	switch before := before.(type) {
	case string:
		successor, isRetired := successors[before]
		if isRetired && after == successor {
			return successor
		}
	case map[string]any:
		others, _ := after.(map[string]any)
		for key, value := range before {
			before[key] = withSizesOf(value, others[key])
		}
	case []any:
		others, _ := after.([]any)
		for i := range min(len(before), len(others)) {
			before[i] = withSizesOf(before[i], others[i])
		}
	}
	return before
}

var stringMaps = []string{"labels", "tags", "annotations", "matchLabels"}

func quoteLabels(before, after *request) { quoteWithin(before.Inputs, after.Inputs, false) }

func quoteWithin(before, after map[string]any, isStringMap bool) {
	for key, value := range before {
		switch value := value.(type) {
		case map[string]any:
			nested, _ := after[key].(map[string]any)
			quoteWithin(value, nested, slices.Contains(stringMaps, key))
		case bool, float64:
			if isStringMap && after[key] == fmt.Sprint(value) {
				before[key] = after[key]
			}
		}
	}
}
