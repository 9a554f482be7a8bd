#pragma once

#include "arena.h"
#include "tree_sitter.h"

// Work is what a parse may take. It depends on the text alone, never on a clock.
typedef struct {
	// scanned counts the bytes that the lexer is given, again each time that it goes back.
	uint64_t scanned;
	// allocated counts the bytes that the parser asks for, which grows with its stacks and its attempts at recovery.
	uint64_t allocated;
} Work;

typedef struct {
	// tree lives in the arena. It is NULL if the parse needed more work than it may take.
	const TSTree *tree;
	uint32_t node_count;
} Parsed;

Parsed parse(Arena *, const TSLanguage *, const char *text, uint32_t length, Work limit);

// A Flat is a node in an array in source order. Its descendants follow it, up to the index after.
typedef struct {
	uint32_t start, end, after, parent;
	uint16_t symbol, field;
	bool missing, extra;
} Flat;

// flatten copies a tree's nodes to out, and returns their number, or 0 if they nest deeper than max_depth.
uint32_t flatten(const TSLanguage *, const TSTree *, Flat *out, uint32_t capacity, uint32_t max_depth);

// with_dense_table returns a copy of a language that parses faster, to the same trees. It is never freed.
const TSLanguage *with_dense_table(const TSLanguage *);
