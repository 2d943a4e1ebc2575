// Prints each exported type of the standard library: its name, an empty column and all its members, with tabs between them.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"log"
	"os/exec"
	"strings"
)

// members includes those that embedded types promote.
func members(of types.Type, seen map[types.Type]bool) (names []string) {
	if pointer, ok := of.(*types.Pointer); ok {
		of = pointer.Elem()
	}
	if seen[of] {
		return nil
	}
	seen[of] = true
	for _, receiver := range []types.Type{of, types.NewPointer(of)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				names = append(names, method.Obj().Name())
			}
		}
	}
	if fields, ok := of.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			if field.Exported() {
				names = append(names, field.Name())
			}
			if field.Embedded() {
				names = append(names, members(field.Type(), seen)...)
			}
		}
	}
	return names
}

func describe(path string, scope *types.Scope) {
	for _, name := range scope.Names() {
		if named, ok := scope.Lookup(name).(*types.TypeName); ok && (named.Exported() || scope == types.Universe) {
			fmt.Printf("%s.%s\t\t%s\n", path, name, strings.Join(members(named.Type(), map[types.Type]bool{}), " "))
		}
	}
}

func main() {
	listed, err := exec.Command("go", "list", "std").Output()
	if err != nil {
		log.Fatal(err)
	}
	describe("builtin", types.Universe)
	sources := importer.ForCompiler(token.NewFileSet(), "source", nil)
	for _, path := range strings.Fields(string(listed)) {
		if strings.Contains(path, "internal") || strings.HasPrefix(path, "vendor/") {
			continue
		}
		found, err := sources.Import(path)
		if err != nil {
			log.Fatal(err)
		}
		describe(path, found.Scope())
	}
}
