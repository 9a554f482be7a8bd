package catalog

import (
	"regexp"
	"strings"
	"sync"
)

var markup = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`</?span[^>]*>`,         // a name in each language's spelling
		`\{\{%[^%]*%\}\}`,       // a shortcode of the docs site
		`\[([^\]]*)\]\([^)]*\)`, // a link, whose text is kept
		`\*\*`,
		"`",
	}, "|"))
})

// plainText puts a provider's message on one line, without its Markdown and language spans.
func plainText(message string) string {
	if message == "" {
		return ""
	}
	return strings.Join(strings.Fields(markup().ReplaceAllString(message, "$1")), " ")
}
