package syntax

/*
#include <stdbool.h>
#include <stdint.h>

// tree-sitter's public C interface; smacker/go-tree-sitter links the code.
typedef struct { uint32_t context[4]; const void *id, *tree; } TSNode;
typedef struct { const void *tree, *id; uint32_t context[3]; } TSTreeCursor;
TSTreeCursor ts_tree_cursor_new(TSNode);
void ts_tree_cursor_delete(TSTreeCursor *);
TSNode ts_tree_cursor_current_node(const TSTreeCursor *);
uint16_t ts_tree_cursor_current_field_id(const TSTreeCursor *);
bool ts_tree_cursor_goto_first_child(TSTreeCursor *);
bool ts_tree_cursor_goto_next_sibling(TSTreeCursor *);
bool ts_tree_cursor_goto_parent(TSTreeCursor *);
uint32_t ts_node_descendant_count(TSNode), ts_node_start_byte(TSNode), ts_node_end_byte(TSNode);
uint16_t ts_node_symbol(TSNode);
bool ts_node_is_named(TSNode), ts_node_is_missing(TSNode), ts_node_is_extra(TSNode);

typedef struct { uint32_t start, end, after, parent; uint16_t symbol, field; bool named, missing, extra; } flat;

// flatten writes the nodes in source order, and returns their number, or 0 past max_depth.
static uint32_t flatten(TSNode root, flat *out, uint32_t capacity, uint32_t max_depth) {
	TSTreeCursor cursor = ts_tree_cursor_new(root);
	uint32_t count = 0, parent = 0, depth = 0;
	while (count < capacity && depth <= max_depth) {
		TSNode node = ts_tree_cursor_current_node(&cursor);
		out[count] = (flat){ts_node_start_byte(node), ts_node_end_byte(node), count + 1, parent, ts_node_symbol(node),
			ts_tree_cursor_current_field_id(&cursor), ts_node_is_named(node), ts_node_is_missing(node), ts_node_is_extra(node)};
		count++;
		if (ts_tree_cursor_goto_first_child(&cursor)) {
			parent = count - 1;
			depth++;
			continue;
		}
		while (!ts_tree_cursor_goto_next_sibling(&cursor)) {
			if (!ts_tree_cursor_goto_parent(&cursor)) {
				ts_tree_cursor_delete(&cursor);
				return count;
			}
			out[parent].after = count;
			parent = out[parent].parent;
			depth--;
		}
	}
	ts_tree_cursor_delete(&cursor);
	return 0;
}
*/
import "C"

import (
	"unsafe"

	sitter "github.com/smacker/go-tree-sitter"
)

type flat = C.flat

// flatten copies a tree in one call into C. Walking it through smacker's Node costs several
// calls and an allocation a node, which is more than the parse.
func flatten(root *sitter.Node, maxDepth int) []flat {
	node := *(*C.TSNode)(unsafe.Pointer(root)) // a sitter.Node starts with its TSNode
	nodes := make([]flat, C.ts_node_descendant_count(node))
	return nodes[:C.flatten(node, &nodes[0], C.uint32_t(len(nodes)), C.uint32_t(maxDepth))]
}
