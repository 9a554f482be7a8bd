// The part of tree-sitter's public C interface that we call. smacker/go-tree-sitter links the code,
// but cgo cannot include a header of another module.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct TSLanguage TSLanguage;
typedef struct TSParser TSParser;
typedef struct TSTree TSTree;
typedef struct { uint32_t row, column; } TSPoint;
typedef struct { uint32_t context[4]; const void *id, *tree; } TSNode;
typedef enum { TSInputEncodingUTF8 } TSInputEncoding;
typedef struct {
	void *payload;
	const char *(*read)(void *payload, uint32_t offset, TSPoint position, uint32_t *length);
	TSInputEncoding encoding;
} TSInput;

void ts_set_allocator(void *(*malloc)(size_t), void *(*calloc)(size_t, size_t), void *(*realloc)(void *, size_t),
	void (*free)(void *));

TSParser *ts_parser_new(void);
bool ts_parser_set_language(TSParser *, const TSLanguage *);
void ts_parser_set_cancellation_flag(TSParser *, const size_t *);
TSTree *ts_parser_parse(TSParser *, const TSTree *old, TSInput);
void ts_parser_delete(TSParser *);

TSNode ts_tree_root_node(const TSTree *);
uint32_t ts_node_descendant_count(TSNode);
