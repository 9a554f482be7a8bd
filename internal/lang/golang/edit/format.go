package edit

import (
	"go/format"
	"strings"
)

// KeepFormatted returns after, formatted if before was as gofmt writes it. Line ends stay.
func KeepFormatted(before, after string) string {
	if formatted(before) != before {
		return after
	}
	return formatted(after)
}

func formatted(text string) string {
	out, err := format.Source([]byte(strings.ReplaceAll(text, "\r\n", "\n")))
	if err != nil {
		return text
	}
	return withLineEndsOf(text, string(out))
}

func withLineEndsOf(like, text string) string {
	if !strings.HasSuffix(like, "\n") {
		text = strings.TrimSuffix(text, "\n")
	}
	if strings.Contains(like, "\r\n") {
		return strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}
