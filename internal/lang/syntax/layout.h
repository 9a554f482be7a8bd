// How tree-sitter lays out a grammar and a tree in memory, in the version that go.mod pins.
// Its own accessors make reading a file a fifth slower. Only the fields that we use are explained.
// TestTreesAreTreeSittersOwn compares what we read here with what those accessors say, so run it after an upgrade.
#pragma once

#include "tree_sitter.h"

enum { ERROR_SYMBOL = UINT16_MAX };

// A production's fields are a slice of entries. An inherited entry repeats one of a hidden child.
typedef struct { uint16_t index, length; } FieldSlice;
typedef struct { uint16_t field; uint8_t child; bool inherited; } FieldEntry;

// This is version 14 of the format that generated grammars have.
struct TSLanguage {
	uint32_t version, symbol_count, alias_count, token_count, external_token_count;
	// The first large_state_count states have a row in parse_table, and the rest a list in small_parse_table.
	uint32_t state_count, large_state_count;
	uint32_t production_id_count, field_count;
	uint16_t max_alias_sequence_length;
	const uint16_t *parse_table, *small_parse_table;
	const uint32_t *small_parse_table_map;
	const void *parse_actions, *symbol_names, *field_names;
	const FieldSlice *field_map_slices;
	const FieldEntry *field_map_entries;
	const void *symbol_metadata;
	// public_symbol_map gives symbols of one name one number.
	const uint16_t *public_symbol_map, *alias_map;
	// alias_sequences has a row for each production: what each child is renamed to, or 0.
	const uint16_t *alias_sequences;
	const void *lex_modes, *lex_fn, *keyword_lex_fn;
	uint16_t keyword_capture_token;
	const void *external_scanner[7];
	const void *primary_state_ids;
};

typedef struct { uint32_t bytes; TSPoint extent; } Length;

// A Branch is any node that does not fit in a Leaf. Its children lie just before it.
typedef struct {
	uint32_t references;
	// padding is the blank text before the node.
	Length padding, size;
	uint32_t lookahead_bytes, error_cost, child_count;
	uint16_t symbol, parse_state;
	bool visible : 1, named : 1, extra : 1, fragile_left : 1, fragile_right : 1, has_changes : 1;
	bool has_external_tokens : 1, has_scanner_change : 1, depends_on_column : 1, missing : 1, is_keyword : 1;
	// The rest is valid only if there are children. It shares its place with a pointer.
	_Alignas(void *) uint32_t visible_child_count;
	uint32_t named_child_count, visible_descendant_count;
	int32_t dynamic_precedence;
	uint16_t repeat_depth, production;
} Branch;

// A Leaf is a short token, stored in the place of a pointer. is_leaf is that pointer's lowest bit.
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "a Leaf is laid out for little-endian machines"
#endif
typedef struct {
	bool is_leaf : 1, visible : 1, named : 1, extra : 1, has_changes : 1, missing : 1, is_keyword : 1;
	uint8_t symbol;
	uint16_t parse_state;
	uint8_t padding_columns, padding_rows_and_lookahead, padding_bytes, size_bytes;
} Leaf;

typedef union {
	Leaf leaf;
	const Branch *branch;
} Subtree;

// A tree starts with its root.
struct TSTree { Subtree root; };
