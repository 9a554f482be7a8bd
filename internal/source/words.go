package source

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// IsWordByte reports whether c can be part of a name in any language that is read.
func IsWordByte(c byte) bool { return wordBytes[c] }

var wordBytes = func() (table [256]bool) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_" {
		table[c] = true
	}
	// These are all parts of characters outside ASCII.
	for c := utf8.RuneSelf; c < len(table); c++ {
		table[c] = true
	}
	return table
}()

// Words yields each run of word bytes in text.
func Words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := 0; i < len(text); i++ {
			start := i
			for i < len(text) && IsWordByte(text[i]) {
				i++
			}
			if i > start && !yield(text[start:i]) {
				return
			}
		}
	}
}

// Occurrences yields the offset of each occurrence of a word in text, also as a part of a longer one. The word must not be empty.
func Occurrences(text, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		// Scanning for a rare byte stops less often than scanning for the first one.
		rare := rarestByte(word)
		for at := rare; at < len(text); at++ {
			found := strings.IndexByte(text[at:], word[rare])
			if found < 0 {
				return
			}
			at += found
			if !strings.HasPrefix(text[at-rare:], word) {
				continue
			}
			if !yield(at - rare) {
				return
			}
			at += len(word) - 1
		}
	}
}

// frequencies ranks the bytes by how often source code has them. The rare ones all have rank 0.
var frequencies = func() (ranks [256]int) {
	for i, c := range "xkwv-ybhfg_.mpudclnsoiarte " {
		ranks[c] = i + 1
	}
	return ranks
}()

// rarestByte returns the position of the byte of a word that source code has least often.
func rarestByte(word string) (rarest int) {
	for i := range len(word) {
		if frequencies[word[i]] < frequencies[word[rarest]] {
			rarest = i
		}
	}
	return rarest
}

// Mentions yields each place where a word stands whole in text.
func Mentions(text, word string) iter.Seq[Span] {
	return func(yield func(Span) bool) {
		if word == "" {
			return
		}
		for start := range Occurrences(text, word) {
			end := start + len(word)
			startsWord := start == 0 || !IsWordByte(text[start-1])
			endsWord := end == len(text) || !IsWordByte(text[end])
			if startsWord && endsWord && !yield(Span{Start: start, End: end}) {
				return
			}
		}
	}
}

// HoldsWord reports whether a word stands whole anywhere in text.
func HoldsWord(text, word string) bool {
	for range Mentions(text, word) {
		return true
	}
	return false
}

// Holds is strings.Contains, and quicker for source code.
func Holds(text, part string) bool {
	if part == "" {
		return true
	}
	for range Occurrences(text, part) {
		return true
	}
	return false
}

// HoldsName reports whether a text has a name, with a capital or without. It leaves out the first
// letter, so that one search finds both spellings.
func HoldsName(text, name string) bool { return Holds(text, name[1:]) }
