package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// clockTick is the unit of the times in /proc.
const clockTick = 10 * time.Millisecond

// editor is the least of a client. After its first error it does nothing.
type editor struct {
	pid     int
	in      *bufio.Reader
	out     io.Writer
	version int
	err     error
}

type object = map[string]any

// withServer starts the server on the repository, for the length of a session.
func (b *bench) withServer(session func(*editor) (cost, error)) (cost, error) {
	// A session is many commands in one.
	ctx, cancel := context.WithTimeout(context.Background(), 5*b.timeout)
	defer cancel()
	process := exec.CommandContext(ctx, b.binary, "server")
	process.Dir = b.repository
	process.Env = append(os.Environ(), "XDG_CACHE_HOME="+b.cache)
	process.Stderr = os.Stderr
	input, inputErr := process.StdinPipe()
	output, outputErr := process.StdoutPipe()
	err := cmp.Or(inputErr, outputErr, process.Start())
	if err != nil {
		return cost{}, err
	}

	e := &editor{pid: process.Process.Pid, in: bufio.NewReader(output), out: input}
	e.send(object{"id": 1, "method": "initialize", "params": object{"rootUri": fileURI(b.repository), "capabilities": object{}}})
	e.notify("initialized", object{})
	spent, err := session(e)
	return spent, cmp.Or(err, input.Close(), process.Wait())
}

func fileURI(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

func (e *editor) open(path, text string) {
	e.version++
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": fileURI(path), "version": e.version, "text": text}})
	e.awaitDiagnostics()
}

// edit gives a file a text that it has not had before, and that still parses.
func (e *editor) edit(path, text string) {
	e.version++
	mark := "//"
	if filepath.Ext(path) == ".py" {
		mark = "#"
	}
	e.notify("textDocument/didChange", object{
		"textDocument":   object{"uri": fileURI(path), "version": e.version},
		"contentChanges": []object{{"text": fmt.Sprintf("%s edit %d\n%s", mark, e.version, text)}},
	})
	e.awaitDiagnostics()
}

func (e *editor) close(path string) {
	e.notify("textDocument/didClose", object{"textDocument": object{"uri": fileURI(path)}})
}

func (e *editor) notify(method string, params object) {
	e.send(object{"method": method, "params": params})
}

func (e *editor) send(message object) {
	if e.err != nil {
		return
	}
	message["jsonrpc"] = "2.0"
	body, _ := json.Marshal(message) // it holds only strings and numbers
	_, e.err = fmt.Fprintf(e.out, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

// awaitDiagnostics waits for those of the newest version. All files share one count of versions.
func (e *editor) awaitDiagnostics() {
	for e.err == nil {
		var message struct {
			Params struct {
				Version     int
				Diagnostics []struct{ Message string }
			}
		}
		e.err = e.receive(&message)
		for _, diagnostic := range message.Params.Diagnostics {
			if strings.HasPrefix(diagnostic.Message, "not judged: ") {
				e.err = fmt.Errorf("server: %s", diagnostic.Message)
			}
		}
		if message.Params.Version == e.version {
			return
		}
	}
}

func (e *editor) receive(message any) error {
	header, err := textproto.NewReader(e.in).ReadMIMEHeader()
	if err != nil {
		return fmt.Errorf("the server ended, or took too long: %w", err)
	}
	length, err := strconv.Atoi(header.Get("Content-Length"))
	if err != nil {
		return err
	}
	body := make([]byte, length)
	_, err = io.ReadFull(e.in, body)
	if err != nil {
		return err
	}
	return json.Unmarshal(body, message)
}

// spent returns the server's CPU time and peak memory so far.
func (e *editor) spent() cost {
	stat, statErr := os.ReadFile(fmt.Sprintf("/proc/%d/stat", e.pid))
	status, statusErr := os.ReadFile(fmt.Sprintf("/proc/%d/status", e.pid))
	e.err = cmp.Or(e.err, statErr, statusErr)
	if e.err != nil {
		return cost{}
	}
	// After the command's name, the twelfth and thirteenth fields are the user and system times.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var user, system, kilobytes int64
	_, e.err = fmt.Sscan(fields[11]+" "+fields[12]+" "+peak, &user, &system, &kilobytes)
	return cost{cpu: time.Duration(user+system) * clockTick, megabytes: kilobytes >> 10}
}
