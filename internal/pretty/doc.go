// Package pretty is what the models of code formatters share: tokens in their brackets, a printer that
// breaks groups which do not fit (after Wadler, as ruff and prettier do), and the rule for when to use it.
package pretty

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

type docKind uint8

const (
	concatDoc docKind = iota
	textDoc
	lineDoc
	hardLineDoc
	groupDoc
	choiceDoc
	indentDoc
	alignDoc
	ifBrokenDoc
	hangDoc
)

// Doc is text, with the places at which it may be broken into lines. A nil Doc is empty.
type Doc struct {
	kind docKind
	text string
	// width is that of the first line of text.
	width int
	parts []*Doc
	// breaks says that the Doc cannot stand on one line, and so neither can a group around it.
	breaks bool
}

var (
	// Line is a space, or a line end if its group is broken.
	Line = &Doc{kind: lineDoc, text: " ", width: 1}
	// SoftLine is nothing, or a line end if its group is broken.
	SoftLine = &Doc{kind: lineDoc}
	// HardLine always ends the line.
	HardLine = &Doc{kind: hardLineDoc, breaks: true}
	// BreakParent breaks every group around it.
	BreakParent = &Doc{breaks: true}
)

// Text is printed as it is, its own line ends included.
func Text(text string) *Doc {
	first, _, hasLines := strings.Cut(text, "\n")
	return &Doc{kind: textDoc, text: text, width: widthOf(first), breaks: hasLines}
}

// widthOf returns how many columns text takes, with a tab as none.
func widthOf(text string) int {
	// Nearly all code is ASCII, for which looking up graphemes would be most of the work.
	if !strings.ContainsFunc(text, func(c rune) bool { return c < ' ' || c > '~' }) {
		return len(text)
	}
	return uniseg.StringWidth(text)
}

// Unmeasured is text that does not count towards the length of its line.
func Unmeasured(text string) *Doc { return &Doc{kind: textDoc, text: text} }

// Concat puts parts one after the other.
func Concat(parts ...*Doc) *Doc { return compose(concatDoc, parts) }

// Group stands on one line if it fits. Otherwise all of its own lines are broken.
func Group(parts ...*Doc) *Doc { return compose(groupDoc, parts) }

// Indent puts the lines that start within it one level deeper.
func Indent(parts ...*Doc) *Doc { return compose(indentDoc, parts) }

// Align puts the lines that start within it under what follows a one-letter operator and its space.
func Align(parts ...*Doc) *Doc { return compose(alignDoc, parts) }

// Broken is a group that does not stand on one line.
func Broken(parts ...*Doc) *Doc { return Group(Concat(parts...), BreakParent) }

// IfBroken is text that is printed only if its group is broken.
func IfBroken(text string) *Doc { return &Doc{kind: ifBrokenDoc, text: text, width: len(text)} }

// Choice is the first option whose first line fits, or else the last one.
func Choice(options ...*Doc) *Doc {
	return &Doc{kind: choiceDoc, parts: options, breaks: options[0].Breaks()}
}

// Hang is a space and value, or value on a deeper line if not even its start fits on this one.
func Hang(value *Doc) *Doc { return compose(hangDoc, []*Doc{value}) }

// When is doc if the condition holds, and empty otherwise.
func When(condition bool, doc *Doc) *Doc {
	if !condition {
		return nil
	}
	return doc
}

// Breaks reports whether d takes several lines however wide they may be.
func (d *Doc) Breaks() bool { return d != nil && d.breaks }

func compose(kind docKind, parts []*Doc) *Doc {
	return &Doc{kind: kind, parts: parts, breaks: slices.ContainsFunc(parts, (*Doc).Breaks)}
}
