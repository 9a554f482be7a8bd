#include "parse.h"

// The lexer gets the text in chunks this small, so that going back to scan it again shows as more reads.
enum { CHUNK_SIZE = 256 };

typedef struct {
	const char *text;
	uint32_t length;
	uint64_t scanned, limit;
	size_t *stop;
} Reader;

static const char *read_chunk(void *payload, uint32_t offset, TSPoint position, uint32_t *length) {
	Reader *reader = payload;
	if (offset >= reader->length) {
		*length = 0;
		return "";
	}
	uint32_t left = reader->length - offset;
	*length = left < CHUNK_SIZE ? left : CHUNK_SIZE;
	reader->scanned += *length;
	if (reader->scanned > reader->limit) *reader->stop = 1;
	return reader->text + offset;
}

Parsed parse(Arena *arena, const TSLanguage *language, const char *text, uint32_t length, Work limit) {
	arena->limit = limit.allocated;
	Reader reader = {.text = text, .length = length, .limit = limit.scanned, .stop = &arena->exhausted};

	// Each file gets a new parser: one that was used before has pools, so its work would depend on earlier files.
	arena_enter(arena);
	TSParser *parser = ts_parser_new();
	ts_parser_set_language(parser, language);
	ts_parser_set_cancellation_flag(parser, &arena->exhausted);
	const TSTree *tree = ts_parser_parse(parser, NULL, (TSInput){&reader, read_chunk, TSInputEncodingUTF8});
	ts_parser_delete(parser); // a grammar's own scanner keeps memory outside the arena
	arena_enter(NULL);

	Parsed parsed = {0};
	if (tree != NULL && !arena->exhausted) {
		parsed.tree = tree;
		parsed.node_count = ts_node_descendant_count(ts_tree_root_node(tree));
	}
	return parsed;
}
