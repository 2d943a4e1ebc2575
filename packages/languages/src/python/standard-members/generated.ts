// Written by infra/scripts/standard-members/generate.mjs. Each line is a type, its bases and its members.
export const table: string = `
<unknown>.Purpose|enum.Enum ssl._ASN1Object|CLIENT_AUTH SERVER_AUTH _generate_next_value_ _member_map_ _member_names_ _member_type_ _value2member_map_
_asyncio.Future|builtins.object|_asyncio_future_blocking _callbacks _cancel_message _exception _log_traceback _loop _make_cancelled_error _repr_info _result _source_traceback _state add_done_callback cancel cancelled done exception get_loop remove_done_callback result set_exception set_result
_asyncio.Task|_asyncio.Future|_asyncio_future_blocking _callbacks _cancel_message _coro _exception _fut_waiter _log_destroy_pending _log_traceback _loop _make_cancelled_error _must_cancel _repr_info _result _source_traceback _state add_done_callback cancel cancelled cancelling done exception get_context get_coro get_name get_stack print_stack remove_done_callback result set_exception set_name set_result uncancel
_blake2.blake2b|builtins.object|MAX_DIGEST_SIZE MAX_KEY_SIZE PERSON_SIZE SALT_SIZE block_size copy digest digest_size hexdigest name update
_blake2.blake2s|builtins.object|MAX_DIGEST_SIZE MAX_KEY_SIZE PERSON_SIZE SALT_SIZE block_size copy digest digest_size hexdigest name update
_bz2.BZ2Compressor|builtins.object|compress flush
_bz2.BZ2Decompressor|builtins.object|decompress eof needs_input unused_data
_colorize.ANSIColors|builtins.object|BOLD_GREEN BOLD_MAGENTA BOLD_RED GREEN GREY MAGENTA RED RESET YELLOW
_compression.BaseStream|io.BufferedIOBase|_abc_impl _check_can_read _check_can_seek _check_can_write _check_not_closed
_contextvars.ContextVar|builtins.object|get name reset set
_contextvars.Context|builtins.object|copy get items keys run values
_contextvars.Token|builtins.object|MISSING old_value var
_csv.Error|builtins.Exception|
_ctypes.Array|_ctypes._CData|
_ctypes.Structure|_ctypes._CData|
_ctypes.Union|_ctypes._CData|
_ctypes._CData|builtins.object|_b_base_ _b_needsfree_ _objects
_ctypes._Pointer|_ctypes._CData|contents
_ctypes._SimpleCData|_ctypes._CData|value
_curses.error|builtins.Exception|
_curses.window|builtins.object|addch addnstr addstr attroff attron attrset bkgd bkgdset border box chgat clear clearok clrtobot clrtoeol cursyncup delch deleteln derwin echochar enclose encoding erase get_wch getbegyx getbkgd getch getkey getmaxyx getparyx getstr getyx hline idcok idlok immedok inch insch insdelln insertln insnstr insstr instr is_linetouched is_wintouched keypad leaveok move mvderwin mvwin nodelay notimeout noutrefresh overlay overwrite putwin redrawln redrawwin refresh resize scroll scrollok setscrreg standend standout subpad subwin syncdown syncok syncup timeout touchline touchwin untouchwin vline
_curses_panel.error|builtins.Exception|
_curses_panel.panel|builtins.object|above below bottom hidden hide move replace set_userptr show top userptr window
_frozen_importlib.BuiltinImporter|builtins.object|_ORIGIN create_module exec_module find_module find_spec get_code get_source is_package load_module module_repr
_frozen_importlib.FrozenImporter|builtins.object|_ORIGIN _SEP _fix_up_module _resolve_filename create_module exec_module find_module find_spec get_code get_source is_package load_module module_repr
_frozen_importlib.ModuleSpec|builtins.object|_cached _set_fileattr _uninitialized_submodules cached has_location loader loader_state name origin parent submodule_search_locations
_frozen_importlib_external.AppleFrameworkLoader|_frozen_importlib_external.ExtensionFileLoader|create_module origin
_frozen_importlib_external.ExtensionFileLoader|_frozen_importlib_external.FileLoader _frozen_importlib_external._LoaderBasics|create_module exec_module get_code get_filename get_source is_package name path
_frozen_importlib_external.FileFinder|builtins.object|_fill_cache _get_spec _loaders _path_cache _path_mtime _relaxed_path_cache find_loader find_module find_spec invalidate_caches path path_hook submodule_search_locations
_frozen_importlib_external.FileLoader|builtins.object|get_data get_filename get_resource_reader load_module name path
_frozen_importlib_external.NamespaceLoader|builtins.object|_path create_module exec_module get_code get_resource_reader get_source is_package load_module module_repr
_frozen_importlib_external.PathFinder|builtins.object|_get_spec _legacy_get_spec _path_hooks _path_importer_cache find_distributions find_module find_spec invalidate_caches
_frozen_importlib_external.SourceFileLoader|_frozen_importlib_external.FileLoader _frozen_importlib_external.SourceLoader|_cache_bytecode path_stats set_data
_frozen_importlib_external.SourceLoader|_frozen_importlib_external._LoaderBasics|_cache_bytecode get_code get_source path_mtime path_stats set_data source_to_code
_frozen_importlib_external.SourcelessFileLoader|_frozen_importlib_external.FileLoader _frozen_importlib_external._LoaderBasics|get_code get_source
_frozen_importlib_external.WindowsRegistryFinder|builtins.object|DEBUG_BUILD REGISTRY_KEY REGISTRY_KEY_DEBUG _open_registry _search_registry find_module find_spec
_frozen_importlib_external._LoaderBasics|builtins.object|create_module exec_module is_package load_module
_io.BufferedRWPair|_io._BufferedIOBase|close closed flush isatty peek read read1 readable readinto readinto1 writable write
_io.BufferedRandom|_io._BufferedIOBase|_dealloc_warn _finalizing close closed detach fileno flush isatty mode name peek raw read read1 readable readinto readinto1 readline seek seekable tell truncate writable write
_io.BufferedReader|_io._BufferedIOBase|_dealloc_warn _finalizing close closed detach fileno flush isatty mode name peek raw read read1 readable readinto readinto1 readline seek seekable tell truncate
_io.BufferedWriter|_io._BufferedIOBase|_dealloc_warn _finalizing close closed detach fileno flush isatty mode name raw seek seekable tell truncate writable write
_io.BytesIO|_io._BufferedIOBase|close closed flush getbuffer getvalue isatty read read1 readable readinto readline readlines seek seekable tell truncate writable write writelines
_io.FileIO|_io._RawIOBase|_blksize _dealloc_warn _finalizing close closed closefd fileno isatty mode read readable readall readinto seek seekable tell truncate writable write
_io.IncrementalNewlineDecoder|builtins.object|decode getstate newlines reset setstate
_io.StringIO|_io._TextIOBase|close closed getvalue line_buffering newlines read readable readline seek seekable tell truncate writable write
_io.TextIOWrapper|_io._TextIOBase|_CHUNK_SIZE _finalizing buffer close closed detach encoding errors fileno flush isatty line_buffering name newlines read readable readline reconfigure seek seekable tell truncate writable write write_through
_io._BufferedIOBase|_io._IOBase|detach read read1 readinto readinto1 write
_io._IOBase|builtins.object|_checkClosed _checkReadable _checkSeekable _checkWritable close closed fileno flush isatty readable readline readlines seek seekable tell truncate writable writelines
_io._RawIOBase|_io._IOBase|read readall readinto write
_io._TextIOBase|_io._IOBase|detach encoding errors newlines read readline write
_json.Encoder|builtins.object|default encoder indent item_separator key_separator markers skipkeys sort_keys
_json.Scanner|builtins.object|object_hook object_pairs_hook parse_constant parse_float parse_int strict
_lsprof.Profiler|builtins.object|_ccall_callback _creturn_callback _pyreturn_callback _pystart_callback clear disable enable getstats
_lzma.LZMACompressor|builtins.object|compress flush
_lzma.LZMADecompressor|builtins.object|check decompress eof needs_input unused_data
_lzma.LZMAError|builtins.Exception|
_markupbase.ParserBase|builtins.object|_decl_otherchars _parse_doctype_attlist _parse_doctype_element _parse_doctype_entity _parse_doctype_notation _parse_doctype_subset _scan_name getpos lineno offset parse_comment parse_declaration parse_marked_section reset unknown_decl updatepos
_multibytecodec.MultibyteIncrementalDecoder|builtins.object|decode errors getstate reset setstate
_multibytecodec.MultibyteIncrementalEncoder|builtins.object|encode errors getstate reset setstate
_multibytecodec.MultibyteStreamReader|builtins.object|errors read readline readlines reset stream
_multibytecodec.MultibyteStreamWriter|builtins.object|errors reset stream write writelines
_pickle.PickleError|builtins.Exception|
_pickle.Pickler|builtins.object|bin clear_memo dispatch_table dump fast memo persistent_id
_pickle.PicklingError|_pickle.PickleError|
_pickle.Unpickler|builtins.object|find_class load memo persistent_load
_pickle.UnpicklingError|_pickle.PickleError|
_queue.Empty|builtins.Exception|
_queue.SimpleQueue|builtins.object|empty get get_nowait put put_nowait qsize
_random.Random|builtins.object|getrandbits getstate random seed setstate
_socket.socket|builtins.object|_accept bind close connect connect_ex detach family fileno getblocking getpeername getsockname getsockopt gettimeout listen proto recv recv_into recvfrom recvfrom_into recvmsg recvmsg_into send sendall sendmsg sendmsg_afalg sendto setblocking setsockopt settimeout shutdown timeout type
_ssl.MemoryBIO|builtins.object|eof pending read write write_eof
_ssl.SSLSession|builtins.object|has_ticket id ticket_lifetime_hint time timeout
_ssl._SSLContext|builtins.object|_host_flags _msg_callback _set_alpn_protocols _wrap_bio _wrap_socket cert_store_stats check_hostname get_ca_certs get_ciphers keylog_filename load_cert_chain load_dh_params load_verify_locations maximum_version minimum_version num_tickets options post_handshake_auth protocol security_level session_stats set_ciphers set_default_verify_paths set_ecdh_curve set_psk_client_callback set_psk_server_callback sni_callback verify_flags verify_mode
_struct.Struct|builtins.object|format iter_unpack pack pack_into size unpack unpack_from
_thread.RLock|builtins.object|_acquire_restore _at_fork_reinit _is_owned _recursion_count _release_save acquire release
_thread._ExceptHookArgs|builtins.tuple|exc_traceback exc_type exc_value n_fields n_sequence_fields n_unnamed_fields thread
_thread._local|builtins.object|
_thread.lock|builtins.object|_at_fork_reinit acquire acquire_lock locked locked_lock release release_lock
_tkinter.TclError|builtins.Exception|
_weakrefset.WeakSet|builtins.object|_commit_removals _iterating _pending_removals _remove add clear copy data difference difference_update discard intersection intersection_update isdisjoint issubset issuperset pop remove symmetric_difference symmetric_difference_update union update
abc.ABCMeta|builtins.type|_abc_caches_clear _abc_registry_clear _dump_registry register
abc.ABC|builtins.object|_abc_impl
abc.abstractclassmethod|builtins.classmethod|
abc.abstractproperty|builtins.property|
abc.abstractstaticmethod|builtins.staticmethod|
aifc.Aifc_read|builtins.object|_adpcm2lin _adpcmstate _aifc _alaw2lin _comm_chunk_read _compname _comptype _convert _file _framerate _framesize _markers _nchannels _nframes _read_comm_chunk _readmark _sampwidth _soundpos _sowt2lin _ssnd_chunk _ssnd_seek_needed _ulaw2lin _version chunksize close getcompname getcomptype getfp getframerate getmark getmarkers getnchannels getnframes getparams getsampwidth initfp readframes rewind setpos tell
aifc.Aifc_write|builtins.object|_adpcmstate _aifc _compname _comptype _convert _datalength _datawritten _ensure_header_written _file _form_length_pos _framerate _init_compression _lin2adpcm _lin2alaw _lin2sowt _lin2ulaw _markers _marklength _nchannels _nframes _nframes_pos _nframeswritten _patchheader _sampwidth _ssnd_length_pos _version _write_form_length _write_header _writemarkers aifc aiff close getcompname getcomptype getframerate getmark getmarkers getnchannels getnframes getparams getsampwidth initfp setcomptype setframerate setmark setnchannels setnframes setparams setsampwidth tell writeframes writeframesraw
aifc.Chunk|chunk.Chunk|
aifc.Error|builtins.Exception|
argparse.Action|argparse._AttributeHolder|_get_kwargs choices const default deprecated dest format_usage help metavar nargs option_strings required type
argparse.ArgumentDefaultsHelpFormatter|argparse.HelpFormatter|_get_help_string
argparse.ArgumentError|builtins.Exception|argument_name message
argparse.ArgumentParser|argparse._ActionsContainer argparse._AttributeHolder|_add_action _check_value _get_formatter _get_kwargs _get_nargs_pattern _get_option_tuples _get_optional_actions _get_positional_actions _get_value _get_values _match_argument _match_arguments_partial _optionals _parse_known_args _parse_optional _positionals _print_message _read_args_from_files _subparsers _warning add_help add_subparsers allow_abbrev convert_arg_line_to_args default epilog error exit exit_on_error format_help format_usage formatter_class fromfile_prefix_chars nargs parse_args parse_intermixed_args parse_known_args parse_known_intermixed_args print_help print_usage prog required save_default save_nargs save_required usage
argparse.ArgumentTypeError|builtins.Exception|
argparse.BooleanOptionalAction|argparse.Action|format_usage
argparse.FileType|builtins.object|_bufsize _encoding _errors _mode
argparse.HelpFormatter|builtins.object|_Section _action_max_length _add_item _current_indent _current_section _dedent _expand_help _fill_text _format_action _format_action_invocation _format_actions_usage _format_args _format_text _format_usage _get_actions_usage_parts _get_default_metavar_for_optional _get_default_metavar_for_positional _get_help_string _indent _indent_increment _iter_indented_subactions _join_parts _level _long_break_matcher _max_help_position _metavar_formatter _prog _root_section _split_lines _whitespace_matcher _width add_argument add_arguments add_text add_usage end_section format_help start_section
argparse.MetavarTypeHelpFormatter|argparse.HelpFormatter|_get_default_metavar_for_optional _get_default_metavar_for_positional
argparse.Namespace|argparse._AttributeHolder|*
argparse.RawDescriptionHelpFormatter|argparse.HelpFormatter|_fill_text
argparse.RawTextHelpFormatter|argparse.RawDescriptionHelpFormatter|_split_lines
argparse._ActionsContainer|builtins.object|_action_groups _actions _add_action _add_container_actions _check_conflict _defaults _get_handler _get_optional_kwargs _get_positional_kwargs _handle_conflict_error _handle_conflict_resolve _has_negative_number_optionals _mutually_exclusive_groups _negative_number_matcher _option_string_actions _pop_action_class _registries _registry_get _remove_action add_argument add_argument_group add_mutually_exclusive_group argument_default conflict_handler container default description get_default prefix_chars register set_defaults
argparse._AttributeHolder|builtins.object|_get_args _get_kwargs
array.ArrayType|array.array|
array.array|builtins.object|append buffer_info byteswap clear count extend frombytes fromfile fromlist fromunicode index insert itemsize pop remove reverse tobytes tofile tolist tounicode typecode
ast.AST|builtins.object|_attributes _fields
ast.Add|ast.operator|_field_types _fields
ast.And|ast.boolop|_field_types _fields
ast.AnnAssign|ast.stmt|_field_types _fields annotation simple target value
ast.Assert|ast.stmt|_field_types _fields msg test
ast.Assign|ast.stmt|_field_types _fields targets type_comment value
ast.AsyncFor|ast.stmt|_field_types _fields body iter orelse target type_comment
ast.AsyncFunctionDef|ast.stmt|_field_types _fields args body decorator_list name returns type_comment type_params
ast.AsyncWith|ast.stmt|_field_types _fields body items type_comment
ast.Attribute|ast.expr|_field_types _fields attr ctx value
ast.AugAssign|ast.stmt|_field_types _fields op target value
ast.AugLoad|ast.expr_context|
ast.AugStore|ast.expr_context|
ast.Await|ast.expr|_field_types _fields value
ast.BinOp|ast.expr|_field_types _fields left op right
ast.BitAnd|ast.operator|_field_types _fields
ast.BitOr|ast.operator|_field_types _fields
ast.BitXor|ast.operator|_field_types _fields
ast.BoolOp|ast.expr|_field_types _fields op values
ast.Break|ast.stmt|_field_types _fields
ast.Bytes|ast.Constant|_fields
ast.Call|ast.expr|_field_types _fields args func keywords
ast.ClassDef|ast.stmt|_field_types _fields bases body decorator_list keywords name type_params
ast.Compare|ast.expr|_field_types _fields comparators left ops
ast.Constant|ast.expr|_field_types _fields kind n s value
ast.Continue|ast.stmt|_field_types _fields
ast.Delete|ast.stmt|_field_types _fields targets
ast.Del|ast.expr_context|_field_types _fields
ast.DictComp|ast.expr|_field_types _fields generators key value
ast.Dict|ast.expr|_field_types _fields keys values
ast.Div|ast.operator|_field_types _fields
ast.Ellipsis|ast.Constant|_fields
ast.Eq|ast.cmpop|_field_types _fields
ast.ExceptHandler|ast.excepthandler|_field_types _fields body name type
ast.Expression|ast.mod|_field_types _fields body
ast.Expr|ast.stmt|_field_types _fields value
ast.ExtSlice|ast.slice|
ast.FloorDiv|ast.operator|_field_types _fields
ast.FormattedValue|ast.expr|_field_types _fields conversion format_spec value
ast.For|ast.stmt|_field_types _fields body iter orelse target type_comment
ast.FunctionDef|ast.stmt|_field_types _fields args body decorator_list name returns type_comment type_params
ast.FunctionType|ast.mod|_field_types _fields argtypes returns
ast.GeneratorExp|ast.expr|_field_types _fields elt generators
ast.Global|ast.stmt|_field_types _fields names
ast.GtE|ast.cmpop|_field_types _fields
ast.Gt|ast.cmpop|_field_types _fields
ast.IfExp|ast.expr|_field_types _fields body orelse test
ast.If|ast.stmt|_field_types _fields body orelse test
ast.ImportFrom|ast.stmt|_field_types _fields level module names
ast.Import|ast.stmt|_field_types _fields names
ast.Index|ast.slice|
ast.IntEnum|enum.IntEnum|
ast.Interactive|ast.mod|_field_types _fields body
ast.Invert|ast.unaryop|_field_types _fields
ast.In|ast.cmpop|_field_types _fields
ast.IsNot|ast.cmpop|_field_types _fields
ast.Is|ast.cmpop|_field_types _fields
ast.JoinedStr|ast.expr|_field_types _fields values
ast.LShift|ast.operator|_field_types _fields
ast.Lambda|ast.expr|_field_types _fields args body
ast.ListComp|ast.expr|_field_types _fields elt generators
ast.List|ast.expr|_field_types _fields ctx elts
ast.Load|ast.expr_context|_field_types _fields
ast.LtE|ast.cmpop|_field_types _fields
ast.Lt|ast.cmpop|_field_types _fields
ast.MatMult|ast.operator|_field_types _fields
ast.MatchAs|ast.pattern|_field_types _fields name pattern
ast.MatchClass|ast.pattern|_field_types _fields cls kwd_attrs kwd_patterns patterns
ast.MatchMapping|ast.pattern|_field_types _fields keys patterns rest
ast.MatchOr|ast.pattern|_field_types _fields patterns
ast.MatchSequence|ast.pattern|_field_types _fields patterns
ast.MatchSingleton|ast.pattern|_field_types _fields value
ast.MatchStar|ast.pattern|_field_types _fields name
ast.MatchValue|ast.pattern|_field_types _fields value
ast.Match|ast.stmt|_field_types _fields cases subject
ast.Module|ast.mod|_field_types _fields body type_ignores
ast.Mod|ast.operator|_field_types _fields
ast.Mult|ast.operator|_field_types _fields
ast.NameConstant|ast.Constant|
ast.NamedExpr|ast.expr|_field_types _fields target value
ast.Name|ast.expr|_field_types _fields ctx id
ast.NodeTransformer|ast.NodeVisitor|generic_visit
ast.NodeVisitor|builtins.object|generic_visit visit visit_Constant
ast.Nonlocal|ast.stmt|_field_types _fields names
ast.NotEq|ast.cmpop|_field_types _fields
ast.NotIn|ast.cmpop|_field_types _fields
ast.Not|ast.unaryop|_field_types _fields
ast.Num|ast.Constant|_fields
ast.Or|ast.boolop|_field_types _fields
ast.ParamSpec|ast.type_param|_field_types _fields default_value name
ast.Param|ast.expr_context|
ast.Pass|ast.stmt|_field_types _fields
ast.Pow|ast.operator|_field_types _fields
ast.RShift|ast.operator|_field_types _fields
ast.Raise|ast.stmt|_field_types _fields cause exc
ast.Return|ast.stmt|_field_types _fields value
ast.SetComp|ast.expr|_field_types _fields elt generators
ast.Set|ast.expr|_field_types _fields elts
ast.Slice|ast.expr|_field_types _fields lower step upper
ast.Starred|ast.expr|_field_types _fields ctx value
ast.Store|ast.expr_context|_field_types _fields
ast.Str|ast.Constant|_fields
ast.Subscript|ast.expr|_field_types _fields ctx slice value
ast.Sub|ast.operator|_field_types _fields
ast.Suite|ast.mod|
ast.TryStar|ast.stmt|_field_types _fields body finalbody handlers orelse
ast.Try|ast.stmt|_field_types _fields body finalbody handlers orelse
ast.Tuple|ast.expr|_field_types _fields ctx dims elts
ast.TypeAlias|ast.stmt|_field_types _fields name type_params value
ast.TypeIgnore|ast.type_ignore|_field_types _fields lineno tag
ast.TypeVarTuple|ast.type_param|_field_types _fields default_value name
ast.TypeVar|ast.type_param|_field_types _fields bound default_value name
ast.UAdd|ast.unaryop|_field_types _fields
ast.USub|ast.unaryop|_field_types _fields
ast.UnaryOp|ast.expr|_field_types _fields op operand
ast.While|ast.stmt|_field_types _fields body orelse test
ast.With|ast.stmt|_field_types _fields body items type_comment
ast.YieldFrom|ast.expr|_field_types _fields value
ast.Yield|ast.expr|_field_types _fields value
ast.alias|ast.AST|_attributes _field_types _fields asname end_col_offset end_lineno name
ast.arguments|ast.AST|_attributes _field_types _fields args defaults kw_defaults kwarg kwonlyargs posonlyargs vararg
ast.arg|ast.AST|_attributes _field_types _fields annotation arg end_col_offset end_lineno type_comment
ast.auto|enum.auto|
ast.boolop|ast.AST|_attributes _fields
ast.cmpop|ast.AST|_attributes _fields
ast.comprehension|ast.AST|_attributes _field_types _fields ifs is_async iter target
ast.excepthandler|ast.AST|_attributes _fields end_col_offset end_lineno
ast.expr_context|ast.AST|_attributes _fields
ast.expr|ast.AST|_attributes _fields end_col_offset end_lineno
ast.keyword|ast.AST|_attributes _field_types _fields arg end_col_offset end_lineno value
ast.match_case|ast.AST|_attributes _field_types _fields body guard pattern
ast.mod|ast.AST|_attributes _fields
ast.nullcontext|contextlib.nullcontext|
ast.operator|ast.AST|_attributes _fields
ast.pattern|ast.AST|_attributes _fields
ast.slice|ast.AST|
ast.stmt|ast.AST|_attributes _fields end_col_offset end_lineno
ast.type_ignore|ast.AST|_attributes _fields
ast.type_param|ast.AST|_attributes _fields
ast.unaryop|ast.AST|_attributes _fields
ast.withitem|ast.AST|_attributes _field_types _fields context_expr optional_vars
asynchat.async_chat|asyncore.dispatcher|_collect_incoming_data _get_data ac_in_buffer ac_in_buffer_size ac_out_buffer_size close_when_done collect_incoming_data discard_buffers encoding found_terminator get_terminator handle_close handle_read handle_write incoming initiate_send producer_fifo push push_with_producer readable set_terminator terminator use_encoding writable
asynchat.deque|collections.deque|
asynchat.simple_producer|builtins.object|buffer_size data more
asyncio.AbstractChildWatcher|asyncio.unix_events.AbstractChildWatcher|
asyncio.AbstractEventLoopPolicy|asyncio.events.AbstractEventLoopPolicy|
asyncio.AbstractEventLoop|asyncio.events.AbstractEventLoop|
asyncio.AbstractServer|asyncio.events.AbstractServer|
asyncio.Barrier|asyncio.locks.Barrier|
asyncio.BaseEventLoop|asyncio.base_events.BaseEventLoop|
asyncio.BaseProtocol|asyncio.protocols.BaseProtocol|
asyncio.BaseTransport|asyncio.transports.BaseTransport|
asyncio.BoundedSemaphore|asyncio.locks.BoundedSemaphore|
asyncio.BrokenBarrierError|asyncio.exceptions.BrokenBarrierError|
asyncio.BufferedProtocol|asyncio.protocols.BufferedProtocol|
asyncio.CancelledError|asyncio.exceptions.CancelledError|
asyncio.Condition|asyncio.locks.Condition|
asyncio.DatagramProtocol|asyncio.protocols.DatagramProtocol|
asyncio.DatagramTransport|asyncio.transports.DatagramTransport|
asyncio.DefaultEventLoopPolicy|asyncio.unix_events._UnixDefaultEventLoopPolicy|
asyncio.EventLoop|asyncio.unix_events._UnixSelectorEventLoop|
asyncio.Event|asyncio.locks.Event|
asyncio.FastChildWatcher|asyncio.unix_events.FastChildWatcher|
asyncio.Future|_asyncio.Future|
asyncio.Handle|asyncio.events.Handle|
asyncio.IncompleteReadError|asyncio.exceptions.IncompleteReadError|
asyncio.InvalidStateError|asyncio.exceptions.InvalidStateError|
asyncio.LifoQueue|asyncio.queues.LifoQueue|
asyncio.LimitOverrunError|asyncio.exceptions.LimitOverrunError|
asyncio.Lock|asyncio.locks.Lock|
asyncio.MultiLoopChildWatcher|asyncio.unix_events.MultiLoopChildWatcher|
asyncio.PidfdChildWatcher|asyncio.unix_events.PidfdChildWatcher|
asyncio.PriorityQueue|asyncio.queues.PriorityQueue|
asyncio.Protocol|asyncio.protocols.Protocol|
asyncio.QueueEmpty|asyncio.queues.QueueEmpty|
asyncio.QueueFull|asyncio.queues.QueueFull|
asyncio.QueueShutDown|asyncio.queues.QueueShutDown|
asyncio.Queue|asyncio.queues.Queue|
asyncio.ReadTransport|asyncio.transports.ReadTransport|
asyncio.Runner|asyncio.runners.Runner|
asyncio.SafeChildWatcher|asyncio.unix_events.SafeChildWatcher|
asyncio.SelectorEventLoop|asyncio.unix_events._UnixSelectorEventLoop|
asyncio.Semaphore|asyncio.locks.Semaphore|
asyncio.SendfileNotAvailableError|asyncio.exceptions.SendfileNotAvailableError|
asyncio.Server|asyncio.base_events.Server|
asyncio.StreamReaderProtocol|asyncio.streams.StreamReaderProtocol|
asyncio.StreamReader|asyncio.streams.StreamReader|
asyncio.StreamWriter|asyncio.streams.StreamWriter|
asyncio.SubprocessProtocol|asyncio.protocols.SubprocessProtocol|
asyncio.SubprocessTransport|asyncio.transports.SubprocessTransport|
asyncio.TaskGroup|asyncio.taskgroups.TaskGroup|
asyncio.Task|_asyncio.Task|
asyncio.ThreadedChildWatcher|asyncio.unix_events.ThreadedChildWatcher|
asyncio.TimeoutError|asyncio.exceptions.TimeoutError builtins.TimeoutError|
asyncio.Timeout|asyncio.timeouts.Timeout|
asyncio.TimerHandle|asyncio.events.TimerHandle|
asyncio.Transport|asyncio.transports.Transport|
asyncio.WriteTransport|asyncio.transports.WriteTransport|
asyncio.base_events.BaseEventLoop|asyncio.events.AbstractEventLoop|_add_callback _add_callback_signalsafe _asyncgen_finalizer_hook _asyncgen_firstiter_hook _asyncgens _asyncgens_shutdown_called _call_soon _check_callback _check_closed _check_default_executor _check_running _check_sendfile_params _check_thread _clock_resolution _closed _connect_sock _coroutine_origin_tracking_enabled _coroutine_origin_tracking_saved_depth _create_connection_transport _create_server_getaddrinfo _current_handle _debug _default_executor _do_shutdown _ensure_resolved _exception_handler _executor_shutdown_called _getaddrinfo_debug _internal_fds _log_destroy_pending _log_subprocess _make_datagram_transport _make_read_pipe_transport _make_socket_transport _make_ssl_transport _make_subprocess_transport _make_write_pipe_transport _old_agen_hooks _process_events _ready _run_forever_cleanup _run_forever_setup _run_once _scheduled _sendfile_fallback _sendfile_native _set_coroutine_origin_tracking _sock_sendfile_fallback _sock_sendfile_native _stopping _task_factory _thread_id _timer_cancelled_count _timer_handle_cancelled _write_to_self call_at call_exception_handler call_later call_soon call_soon_threadsafe close connect_accepted_socket connect_read_pipe connect_write_pipe create_connection create_datagram_endpoint create_future create_server create_task default_exception_handler get_debug get_exception_handler get_task_factory getaddrinfo getnameinfo is_closed is_running run_forever run_in_executor run_until_complete sendfile set_debug set_default_executor set_exception_handler set_task_factory shutdown_asyncgens shutdown_default_executor slow_callback_duration sock_sendfile start_tls stop subprocess_exec subprocess_shell time
asyncio.base_events.Server|asyncio.events.AbstractServer|_active_count _attach _backlog _clients _detach _loop _protocol_factory _serving _serving_forever_fut _sockets _ssl_context _ssl_handshake_timeout _ssl_shutdown_timeout _start_serving _waiters _wakeup abort_clients close close_clients get_loop is_serving serve_forever sockets start_serving wait_closed
asyncio.base_subprocess.BaseSubprocessTransport|asyncio.transports.SubprocessTransport|_call _call_connection_lost _check_proc _closed _connect_pipes _exit_waiters _finished _loop _pending_calls _pid _pipe_connection_lost _pipe_data_received _pipes _proc _process_exited _protocol _returncode _start _try_finish _wait close get_pid get_pipe_transport get_protocol get_returncode is_closing kill returncode send_signal set_protocol terminate
asyncio.base_subprocess.ReadSubprocessPipeProto|asyncio.base_subprocess.WriteSubprocessPipeProto asyncio.protocols.Protocol|data_received
asyncio.base_subprocess.WriteSubprocessPipeProto|asyncio.protocols.BaseProtocol|connection_lost connection_made disconnected fd pause_writing pipe proc resume_writing
asyncio.coroutines.CoroWrapper|builtins.object|_source_traceback close func gen gi_code gi_frame gi_running gi_yieldfrom send throw
asyncio.events.AbstractEventLoopPolicy|builtins.object|get_child_watcher get_event_loop new_event_loop set_child_watcher set_event_loop
asyncio.events.AbstractEventLoop|builtins.object|_timer_handle_cancelled add_reader add_signal_handler add_writer call_at call_exception_handler call_later call_soon call_soon_threadsafe close connect_accepted_socket connect_read_pipe connect_write_pipe create_connection create_datagram_endpoint create_future create_server create_task create_unix_connection create_unix_server default_exception_handler get_debug get_exception_handler get_task_factory getaddrinfo getnameinfo is_closed is_running remove_reader remove_signal_handler remove_writer run_forever run_in_executor run_until_complete sendfile set_debug set_default_executor set_exception_handler set_task_factory shutdown_asyncgens shutdown_default_executor sock_accept sock_connect sock_recv sock_recv_into sock_recvfrom sock_recvfrom_into sock_sendall sock_sendfile sock_sendto start_tls stop subprocess_exec subprocess_shell time
asyncio.events.AbstractServer|builtins.object|abort_clients close close_clients get_loop is_serving serve_forever start_serving wait_closed
asyncio.events.BaseDefaultEventLoopPolicy|asyncio.events.AbstractEventLoopPolicy|_Local _local _loop _loop_factory _set_called get_event_loop new_event_loop set_event_loop
asyncio.events.Handle|builtins.object|_args _callback _cancelled _context _loop _repr _repr_info _run _source_traceback cancel cancelled get_context
asyncio.events.TimerHandle|asyncio.events.Handle|_repr_info _scheduled _when cancel when
asyncio.exceptions.BrokenBarrierError|builtins.RuntimeError|
asyncio.exceptions.CancelledError|builtins.BaseException|
asyncio.exceptions.IncompleteReadError|builtins.EOFError|expected partial
asyncio.exceptions.InvalidStateError|builtins.Exception|
asyncio.exceptions.LimitOverrunError|builtins.Exception|consumed
asyncio.exceptions.SendfileNotAvailableError|builtins.RuntimeError|
asyncio.exceptions.TimeoutError|builtins.Exception builtins.TimeoutError|
asyncio.futures.Future|_asyncio.Future|
asyncio.futures.GenericAlias|types.GenericAlias|
asyncio.locks.Barrier|asyncio.mixins._LoopBoundMixin|_block _cond _count _exit _parties _release _state _wait abort broken n_waiting parties reset wait
asyncio.locks.BoundedSemaphore|asyncio.locks.Semaphore|_bound_value release
asyncio.locks.Condition|asyncio.locks._ContextManagerMixin asyncio.mixins._LoopBoundMixin|_lock _notify _waiters acquire locked notify notify_all release wait wait_for
asyncio.locks.Event|asyncio.mixins._LoopBoundMixin|_value _waiters clear is_set set wait
asyncio.locks.Lock|asyncio.locks._ContextManagerMixin asyncio.mixins._LoopBoundMixin|_locked _waiters _wake_up_first acquire locked release
asyncio.locks.Semaphore|asyncio.locks._ContextManagerMixin asyncio.mixins._LoopBoundMixin|_value _waiters _wake_up_next acquire locked release
asyncio.locks._ContextManagerMixin|builtins.object|
asyncio.mixins._LoopBoundMixin|builtins.object|_get_loop _loop
asyncio.proactor_events.BaseProactorEventLoop|asyncio.base_events.BaseEventLoop|_accept_futures _close_self_pipe _csock _internal_fds _loop_self_reading _make_datagram_transport _make_duplex_pipe_transport _make_read_pipe_transport _make_self_pipe _make_socket_transport _make_ssl_transport _make_write_pipe_transport _proactor _process_events _selector _self_reading_future _sendfile_native _sock_sendfile_native _ssock _start_serving _stop_accept_futures _stop_serving _write_to_self close sock_accept sock_connect sock_recv sock_recv_into sock_recvfrom sock_recvfrom_into sock_sendall sock_sendto
asyncio.protocols.BaseProtocol|builtins.object|connection_lost connection_made pause_writing resume_writing
asyncio.protocols.BufferedProtocol|asyncio.protocols.BaseProtocol|buffer_updated eof_received get_buffer
asyncio.protocols.DatagramProtocol|asyncio.protocols.BaseProtocol|datagram_received error_received
asyncio.protocols.Protocol|asyncio.protocols.BaseProtocol|data_received eof_received
asyncio.protocols.SubprocessProtocol|asyncio.protocols.BaseProtocol|pipe_connection_lost pipe_data_received process_exited
asyncio.queues.GenericAlias|types.GenericAlias|
asyncio.queues.LifoQueue|asyncio.queues.Queue|_get _init _put _queue
asyncio.queues.PriorityQueue|asyncio.queues.Queue|_get _init _put _queue
asyncio.queues.QueueEmpty|builtins.Exception|
asyncio.queues.QueueFull|builtins.Exception|
asyncio.queues.QueueShutDown|builtins.Exception|
asyncio.queues.Queue|asyncio.mixins._LoopBoundMixin|_finished _format _get _getters _init _is_shutdown _maxsize _put _putters _queue _unfinished_tasks _wakeup_next empty full get get_nowait join maxsize put put_nowait qsize shutdown task_done
asyncio.runners.Runner|builtins.object|_context _debug _interrupt_count _lazy_init _loop _loop_factory _on_sigint _set_event_loop _state close get_loop run
asyncio.selector_events.BaseSelectorEventLoop|asyncio.base_events.BaseEventLoop|_accept_connection _accept_connection2 _add_reader _add_writer _close_self_pipe _csock _ensure_fd_no_transport _internal_fds _make_datagram_transport _make_self_pipe _make_socket_transport _make_ssl_transport _process_events _process_self_data _read_from_self _remove_reader _remove_writer _selector _sendfile_native _sock_accept _sock_connect _sock_connect_cb _sock_read_done _sock_recv _sock_recv_into _sock_recvfrom _sock_recvfrom_into _sock_sendall _sock_sendto _sock_write_done _ssock _start_serving _stop_serving _transports _write_to_self add_reader add_writer close remove_reader remove_writer sock_accept sock_connect sock_recv sock_recv_into sock_recvfrom sock_recvfrom_into sock_sendall sock_sendto
asyncio.sslproto.AppProtocolState|enum.Enum|STATE_CON_LOST STATE_CON_MADE STATE_EOF STATE_INIT _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
asyncio.sslproto.SSLProtocolState|enum.Enum|DO_HANDSHAKE FLUSHING SHUTDOWN UNWRAPPED WRAPPED _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
asyncio.sslproto.SSLProtocol|asyncio.protocols.BufferedProtocol asyncio.protocols.Protocol|_abort _app_protocol _app_protocol_buffer_updated _app_protocol_get_buffer _app_protocol_is_buffer _app_reading_paused _app_state _app_transport _app_transport_created _app_writing_paused _call_connection_made _call_eof_received _check_handshake_timeout _check_shutdown_timeout _closed _conn_lost _control_app_writing _control_ssl_reading _do_flush _do_handshake _do_read _do_read__buffered _do_read__copied _do_shutdown _do_write _eof_received _extra _fatal_error _finalize _get_app_transport _get_extra_info _get_read_buffer_size _get_write_buffer_size _handshake_start_time _handshake_timeout_handle _in_handshake _in_shutdown _incoming _incoming_high_water _incoming_low_water _loop _on_handshake_complete _on_shutdown_complete _outgoing _outgoing_high_water _outgoing_low_water _pause_reading _process_outgoing _process_write_backlog _resume_reading _server_hostname _server_side _session_established _set_app_protocol _set_read_buffer_limits _set_state _set_write_buffer_limits _shutdown_timeout_handle _ssl_buffer _ssl_buffer_view _ssl_handshake_timeout _ssl_reading_paused _ssl_shutdown_timeout _ssl_writing_paused _sslcontext _sslobj _sslpipe _start_handshake _start_shutdown _state _transport _waiter _wakeup_waiter _write_appdata _write_backlog _write_buffer_size buffer_updated connection_lost connection_made data_received eof_received get_buffer max_size pause_writing resume_writing
asyncio.streams.FlowControlMixin|asyncio.protocols.Protocol|_connection_lost _drain_helper _drain_waiters _get_close_waiter _loop _paused connection_lost pause_writing resume_writing
asyncio.streams.StreamReaderProtocol|asyncio.protocols.Protocol asyncio.streams.FlowControlMixin|_client_connected_cb _closed _get_close_waiter _over_ssl _reject_connection _replace_transport _replace_writer _source_traceback _stream_reader _stream_reader_wr _stream_writer _strong_reader _task _transport connection_lost connection_made data_received eof_received
asyncio.streams.StreamReader|builtins.object|_buffer _eof _exception _limit _loop _maybe_resume_transport _paused _source_traceback _transport _wait_for_data _waiter _wakeup_waiter at_eof exception feed_data feed_eof read readexactly readline readuntil set_exception set_transport
asyncio.streams.StreamWriter|builtins.object|_complete_fut _loop _protocol _reader _transport can_write_eof close drain get_extra_info is_closing start_tls transport wait_closed write write_eof writelines
asyncio.subprocess.Process|builtins.object|_feed_stdin _loop _noop _protocol _read_stream _transport communicate kill pid returncode send_signal stderr stdin stdout terminate wait
asyncio.subprocess.SubprocessStreamProtocol|asyncio.protocols.SubprocessProtocol asyncio.streams.FlowControlMixin|_get_close_waiter _limit _log_traceback _maybe_close_transport _pipe_fds _process_exited _stdin_closed _transport connection_made pipe_connection_lost pipe_data_received process_exited stderr stdin stdout
asyncio.taskgroups.TaskGroup|builtins.object|_abort _aborting _base_error _entered _errors _exiting _is_base_error _loop _on_completed_fut _on_task_done _parent_cancel_requested _parent_task _tasks create_task
asyncio.tasks.GenericAlias|types.GenericAlias|
asyncio.tasks.Task|_asyncio.Task|
asyncio.timeouts.Timeout|builtins.object|_cancelling _insert_timeout_error _on_timeout _state _task _timeout_handler _when expired reschedule when
asyncio.timeouts.TracebackType|builtins.traceback|
asyncio.transports.BaseTransport|builtins.object|_extra close get_extra_info get_protocol is_closing set_protocol
asyncio.transports.DatagramTransport|asyncio.transports.BaseTransport|abort sendto
asyncio.transports.ReadTransport|asyncio.transports.BaseTransport|is_reading pause_reading resume_reading
asyncio.transports.SubprocessTransport|asyncio.transports.BaseTransport|get_pid get_pipe_transport get_returncode kill send_signal terminate
asyncio.transports.Transport|asyncio.transports.ReadTransport asyncio.transports.WriteTransport|
asyncio.transports.WriteTransport|asyncio.transports.BaseTransport|abort can_write_eof get_write_buffer_limits get_write_buffer_size set_write_buffer_limits write write_eof writelines
asyncio.trsock.TransportSocket|builtins.object|_na _sock accept bind close connect connect_ex detach dup family fileno get_inheritable getpeername getsockbyname getsockname getsockopt gettimeout ioctl listen makefile proto recv recv_into recvfrom recvfrom_into recvmsg recvmsg_into send sendall sendfile sendmsg sendmsg_afalg sendto set_inheritable setblocking setsockopt settimeout share shutdown type
asyncio.unix_events.AbstractChildWatcher|builtins.object|add_child_handler attach_loop close is_active remove_child_handler
asyncio.unix_events.BaseChildWatcher|asyncio.unix_events.AbstractChildWatcher|_callbacks _do_waitpid _do_waitpid_all _loop _sig_chld attach_loop close is_active
asyncio.unix_events.DefaultEventLoopPolicy|asyncio.unix_events._UnixDefaultEventLoopPolicy|
asyncio.unix_events.EventLoop|asyncio.unix_events._UnixSelectorEventLoop|
asyncio.unix_events.FastChildWatcher|asyncio.unix_events.BaseChildWatcher|_do_waitpid_all _forks _lock _zombies add_child_handler close remove_child_handler
asyncio.unix_events.MultiLoopChildWatcher|asyncio.unix_events.AbstractChildWatcher|_callbacks _do_waitpid _do_waitpid_all _saved_sighandler _sig_chld add_child_handler attach_loop close is_active remove_child_handler
asyncio.unix_events.PidfdChildWatcher|asyncio.unix_events.AbstractChildWatcher|_callbacks _do_wait _loop add_child_handler attach_loop close is_active remove_child_handler
asyncio.unix_events.SafeChildWatcher|asyncio.unix_events.BaseChildWatcher|_do_waitpid _do_waitpid_all add_child_handler close remove_child_handler
asyncio.unix_events.SelectorEventLoop|asyncio.unix_events._UnixSelectorEventLoop|
asyncio.unix_events.ThreadedChildWatcher|asyncio.unix_events.AbstractChildWatcher|_do_waitpid _join_threads _pid_counter _threads add_child_handler attach_loop close is_active remove_child_handler
asyncio.unix_events._UnixDefaultEventLoopPolicy|asyncio.events.BaseDefaultEventLoopPolicy|_init_watcher _loop_factory _watcher get_child_watcher set_child_watcher set_event_loop
asyncio.unix_events._UnixSelectorEventLoop|asyncio.selector_events.BaseSelectorEventLoop|_check_signal _child_watcher_callback _handle_signal _make_read_pipe_transport _make_subprocess_transport _make_write_pipe_transport _process_self_data _signal_handlers _sock_add_cancellation_callback _sock_sendfile_native _sock_sendfile_native_impl _sock_sendfile_update_filepos _stop_serving _unix_server_sockets add_signal_handler close create_unix_connection create_unix_server remove_signal_handler
asyncore.ExitNow|builtins.Exception|
asyncore.dispatcher_with_send|asyncore.dispatcher|handle_write initiate_send out_buffer send writable
asyncore.dispatcher|builtins.object|_fileno _map accept accepting add_channel addr bind close closing connect connected connecting create_socket debug del_channel family_and_type handle_accept handle_accepted handle_close handle_connect handle_connect_event handle_error handle_expt handle_expt_event handle_read handle_read_event handle_write handle_write_event ignore_log_types listen log log_info readable recv send set_reuse_addr set_socket socket writable
asyncore.file_dispatcher|asyncore.dispatcher|_fileno connected set_file socket
asyncore.file_wrapper|builtins.object|close fd fileno getsockopt read recv send write
audioop.error|builtins.Exception|
bdb.BdbQuit|builtins.Exception|
bdb.Bdb|builtins.object|_add_to_breaks _load_breaks _prune_breaks _set_caller_tracefunc _set_stopinfo _set_trace_opcodes botframe break_anywhere break_here breaks canonic clear_all_breaks clear_all_file_breaks clear_bpbynumber clear_break currentbp dispatch_call dispatch_exception dispatch_line dispatch_opcode dispatch_return do_clear enterframe f_trace f_trace_lines f_trace_opcodes fncache format_stack_entry frame_returning frame_trace_lines_opcodes get_all_breaks get_bpbynumber get_break get_breaks get_file_breaks get_stack is_skipped_module quitting reset returnframe run runcall runctx runeval set_break set_continue set_next set_quit set_return set_step set_stepinstr set_trace set_until skip stop_here stopframe stoplineno trace_dispatch trace_opcodes user_call user_exception user_line user_opcode user_return
bdb.Breakpoint|builtins.object|bpbynumber bpformat bplist bpprint clearBreakpoints cond deleteMe disable enable enabled file func_first_executable_line funcname hits ignore line next number temporary
bdb.Tdb|bdb.Bdb|user_call user_exception user_line user_return
binascii.Error|builtins.ValueError|
binascii.Incomplete|builtins.Exception|
binhex.BinHex|builtins.object|_write _writecrc _writeinfo close close_data crc dlen ofp rlen state write write_rsrc
binhex.Error|builtins.Exception|
binhex.FInfo|builtins.object|Creator Flags Type
binhex.HexBin|builtins.object|Creator FInfo FName Flags Type _checkcrc _read _readheader close close_data crc dlen ifp read read_rsrc rlen state
binhex.openrsrc|builtins.object|close read write
builtins.ArithmeticError|builtins.Exception|
builtins.AssertionError|builtins.Exception|
builtins.AttributeError|builtins.Exception|name obj
builtins.BaseExceptionGroup|builtins.BaseException|derive exceptions message split subgroup
builtins.BaseException|builtins.object|add_note args with_traceback
builtins.BlockingIOError|builtins.OSError|
builtins.BrokenPipeError|builtins.ConnectionError|
builtins.BufferError|builtins.Exception|
builtins.BytesWarning|builtins.Warning|
builtins.ChildProcessError|builtins.OSError|
builtins.ConnectionAbortedError|builtins.ConnectionError|
builtins.ConnectionError|builtins.OSError|
builtins.ConnectionRefusedError|builtins.ConnectionError|
builtins.ConnectionResetError|builtins.ConnectionError|
builtins.DeprecationWarning|builtins.Warning|
builtins.EOFError|builtins.Exception|
builtins.EncodingWarning|builtins.Warning|
builtins.EnvironmentError|builtins.OSError|
builtins.ExceptionGroup|builtins.BaseExceptionGroup builtins.Exception|
builtins.Exception|builtins.BaseException|
builtins.FileExistsError|builtins.OSError|
builtins.FileNotFoundError|builtins.OSError|
builtins.FloatingPointError|builtins.ArithmeticError|
builtins.FrameLocalsProxy|builtins.object|copy get items keys setdefault update values
builtins.FutureWarning|builtins.Warning|
builtins.GeneratorExit|builtins.BaseException|
builtins.IOError|builtins.OSError|
builtins.ImportError|builtins.Exception|msg name name_from path
builtins.ImportWarning|builtins.Warning|
builtins.IndentationError|builtins.SyntaxError|
builtins.IndexError|builtins.LookupError|
builtins.InterruptedError|builtins.OSError|
builtins.IsADirectoryError|builtins.OSError|
builtins.KeyError|builtins.LookupError|
builtins.KeyboardInterrupt|builtins.BaseException|
builtins.LookupError|builtins.Exception|
builtins.MemoryError|builtins.Exception|
builtins.ModuleNotFoundError|builtins.ImportError|
builtins.NameError|builtins.Exception|name
builtins.NoneType|builtins.object|
builtins.NotADirectoryError|builtins.OSError|
builtins.NotImplementedError|builtins.RuntimeError|
builtins.NotImplementedType|builtins.object|
builtins.OSError|builtins.Exception|characters_written errno filename filename2 strerror
builtins.OverflowError|builtins.ArithmeticError|
builtins.PendingDeprecationWarning|builtins.Warning|
builtins.PermissionError|builtins.OSError|
builtins.ProcessLookupError|builtins.OSError|
builtins.PythonFinalizationError|builtins.RuntimeError|
builtins.RecursionError|builtins.RuntimeError|
builtins.ReferenceError|builtins.Exception|
builtins.ResourceWarning|builtins.Warning|
builtins.RuntimeError|builtins.Exception|
builtins.RuntimeWarning|builtins.Warning|
builtins.StopAsyncIteration|builtins.Exception|
builtins.StopIteration|builtins.Exception|value
builtins.SyntaxError|builtins.Exception|end_lineno end_offset filename lineno msg offset print_file_and_line text
builtins.SyntaxWarning|builtins.Warning|
builtins.SystemError|builtins.Exception|
builtins.SystemExit|builtins.BaseException|code
builtins.TabError|builtins.IndentationError|
builtins.TimeoutError|builtins.OSError|
builtins.TypeError|builtins.Exception|
builtins.UnboundLocalError|builtins.NameError|
builtins.UnicodeDecodeError|builtins.UnicodeError|encoding end object reason start
builtins.UnicodeEncodeError|builtins.UnicodeError|encoding end object reason start
builtins.UnicodeError|builtins.ValueError|
builtins.UnicodeTranslateError|builtins.UnicodeError|encoding end object reason start
builtins.UnicodeWarning|builtins.Warning|
builtins.UserWarning|builtins.Warning|
builtins.ValueError|builtins.Exception|
builtins.Warning|builtins.Exception|
builtins.ZeroDivisionError|builtins.ArithmeticError|
builtins.async_generator|builtins.object|aclose ag_await ag_code ag_frame ag_running ag_suspended asend athrow
builtins.bool|builtins.int|
builtins.builtin_function_or_method|builtins.object|
builtins.bytearray_iterator|builtins.object|
builtins.bytearray|builtins.object|append capitalize center clear copy count decode endswith expandtabs extend find fromhex hex index insert isalnum isalpha isascii isdigit islower isspace istitle isupper join ljust lower lstrip maketrans partition pop remove removeprefix removesuffix replace reverse rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill
builtins.bytes_iterator|builtins.object|
builtins.bytes|builtins.object|capitalize center count decode endswith expandtabs find fromhex hex index isalnum isalpha isascii isdigit islower isspace istitle isupper join ljust lower lstrip maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill
builtins.cell|builtins.object|cell_contents
builtins.classmethod_descriptor|builtins.object|
builtins.classmethod|builtins.object|
builtins.code|builtins.object|_co_code_adaptive _varname_from_oparg co_argcount co_cellvars co_code co_consts co_exceptiontable co_filename co_firstlineno co_flags co_freevars co_kwonlyargcount co_lines co_linetable co_lnotab co_name co_names co_nlocals co_positions co_posonlyargcount co_qualname co_stacksize co_varnames replace
builtins.complex|builtins.object|conjugate imag real
builtins.coroutine|builtins.object|close cr_await cr_code cr_frame cr_origin cr_running cr_suspended send throw
builtins.dict_itemiterator|builtins.object|
builtins.dict_items|builtins.object|isdisjoint mapping
builtins.dict_keyiterator|builtins.object|
builtins.dict_keys|builtins.object|isdisjoint mapping
builtins.dict_valueiterator|builtins.object|
builtins.dict_values|builtins.object|mapping
builtins.dict|builtins.object|clear copy fromkeys get items keys pop popitem setdefault update values
builtins.ellipsis|builtins.object|
builtins.enumerate|builtins.object|
builtins.filter|builtins.object|
builtins.float|builtins.object|as_integer_ratio conjugate fromhex hex imag is_integer real
builtins.frame|builtins.object|clear f_back f_builtins f_code f_globals f_lasti f_lineno f_locals f_trace f_trace_lines f_trace_opcodes
builtins.frozenset|builtins.object|copy difference intersection isdisjoint issubset issuperset symmetric_difference union
builtins.function|builtins.object|
builtins.generator|builtins.object|close gi_code gi_frame gi_running gi_suspended gi_yieldfrom send throw
builtins.getset_descriptor|builtins.object|
builtins.int|builtins.object|as_integer_ratio bit_count bit_length conjugate denominator from_bytes imag is_integer numerator real to_bytes
builtins.list_iterator|builtins.object|
builtins.list_reverseiterator|builtins.object|
builtins.list|builtins.object|append clear copy count extend index insert pop remove reverse sort
builtins.longrange_iterator|builtins.object|
builtins.mappingproxy|builtins.object|copy get items keys values
builtins.map|builtins.object|
builtins.member_descriptor|builtins.object|
builtins.memoryview|builtins.object|_from_flags c_contiguous cast contiguous f_contiguous format hex itemsize nbytes ndim obj readonly release shape strides suboffsets tobytes tolist toreadonly
builtins.method-wrapper|builtins.object|
builtins.method_descriptor|builtins.object|
builtins.method|builtins.object|
builtins.module|builtins.object|
builtins.object||
builtins.property|builtins.object|deleter fdel fget fset getter setter
builtins.range_iterator|builtins.object|
builtins.range|builtins.object|count index start step stop
builtins.reversed|builtins.object|
builtins.set_iterator|builtins.object|
builtins.set|builtins.object|add clear copy difference difference_update discard intersection intersection_update isdisjoint issubset issuperset pop remove symmetric_difference symmetric_difference_update union update
builtins.slice|builtins.object|indices start step stop
builtins.staticmethod|builtins.object|
builtins.str_ascii_iterator|builtins.object|
builtins.str|builtins.object|capitalize casefold center count encode endswith expandtabs find format format_map index isalnum isalpha isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill
builtins.super|builtins.object|
builtins.traceback|builtins.object|tb_frame tb_lasti tb_lineno tb_next
builtins.tuple_iterator|builtins.object|
builtins.tuple|builtins.object|count index
builtins.type|builtins.object|mro
builtins.wrapper_descriptor|builtins.object|
builtins.zip|builtins.object|
bz2.BZ2Compressor|_bz2.BZ2Compressor|
bz2.BZ2Decompressor|_bz2.BZ2Decompressor|
bz2.BZ2File|_compression.BaseStream|_abc_impl _buffer _closefp _compressor _fp _mode _pos close closed fileno mode name peek read read1 readable readinto readline readlines seek seekable tell writable write writelines
cProfile.Profile|_lsprof.Profiler|create_stats dump_stats print_stats run runcall runctx snapshot_stats stats
calendar.Calendar|builtins.object|_firstweekday firstweekday getfirstweekday itermonthdates itermonthdays itermonthdays2 itermonthdays3 itermonthdays4 iterweekdays monthdatescalendar monthdays2calendar monthdayscalendar setfirstweekday yeardatescalendar yeardays2calendar yeardayscalendar
calendar.Day|enum.IntEnum|FRIDAY MONDAY SATURDAY SUNDAY THURSDAY TUESDAY WEDNESDAY _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
calendar.HTMLCalendar|calendar.Calendar|cssclass_month cssclass_month_head cssclass_noday cssclass_year cssclass_year_head cssclasses cssclasses_weekday_head formatday formatmonth formatmonthname formatweek formatweekday formatweekheader formatyear formatyearpage
calendar.IllegalMonthError|builtins.ValueError|month
calendar.IllegalWeekdayError|builtins.ValueError|weekday
calendar.IntEnum|enum.IntEnum|
calendar.LocaleHTMLCalendar|calendar.HTMLCalendar|formatmonthname formatweekday locale
calendar.LocaleTextCalendar|calendar.TextCalendar|formatmonthname formatweekday locale
calendar.Month|enum.IntEnum|APRIL AUGUST DECEMBER FEBRUARY JANUARY JULY JUNE MARCH MAY NOVEMBER OCTOBER SEPTEMBER _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
calendar.TextCalendar|calendar.Calendar|formatday formatmonth formatmonthname formatweek formatweekday formatweekheader formatyear prmonth prweek pryear
calendar.different_locale|builtins.object|locale oldlocale
calendar.error|builtins.ValueError|
calendar.repeat|itertools.repeat|
cgi.BytesIO|_io.BytesIO|
cgi.FeedParser|email.feedparser.FeedParser|
cgi.FieldStorage|builtins.object|* FieldStorageClass _FieldStorage__file _FieldStorage__write _binary_file bufsize bytes_read disposition disposition_options done encoding errors file filename fp getfirst getlist getvalue headers innerboundary keep_blank_values keys length limit list make_file max_num_fields name outerboundary qs_on_post read_binary read_lines read_lines_to_eof read_lines_to_outerboundary read_multi read_single read_urlencoded separator skip_lines strict_parsing type type_options
cgi.Mapping|collections.abc.Mapping|
cgi.Message|email.message.Message|
cgi.MiniFieldStorage|builtins.object|disposition disposition_options file filename headers list name type type_options value
cgi.StringIO|_io.StringIO|
cgi.TextIOWrapper|_io.TextIOWrapper|
cgitb.Hook|builtins.object|context display file format handle logdir
chunk.Chunk|builtins.object|align chunkname chunksize close closed file getname getsize isatty offset read seek seekable size_read skip tell
cmd.Cmd|builtins.object|cmdloop cmdqueue columnize complete complete_help completedefault completekey completenames completion_matches default do_help doc_header doc_leader emptyline get_names identchars intro lastcmd misc_header nohelp old_completer onecmd parseline postcmd postloop precmd preloop print_topics prompt ruler stdin stdout undoc_header use_rawinput
code.CommandCompiler|codeop.CommandCompiler|
code.InteractiveConsole|code.InteractiveInterpreter|buffer exit filename interact local_exit ps1 ps2 push quit raw_input resetbuffer
code.InteractiveInterpreter|builtins.object|_excepthook _showtraceback compile filename last_exc last_traceback last_type last_value locals runcode runsource showsyntaxerror showtraceback text write
code.Quitter|builtins.object|eof name
codecs.BufferedIncrementalDecoder|codecs.IncrementalDecoder|_buffer_decode buffer decode getstate reset setstate
codecs.BufferedIncrementalEncoder|codecs.IncrementalEncoder|_buffer_encode buffer encode getstate reset setstate
codecs.CodecInfo|builtins.tuple|_is_text_encoding
codecs.Codec|builtins.object|decode encode
codecs.IncrementalDecoder|builtins.object|decode errors getstate reset setstate
codecs.IncrementalEncoder|builtins.object|buffer encode errors getstate reset setstate
codecs.StreamReaderWriter|builtins.object|* encoding errors read reader readline readlines reset seek stream write writelines writer
codecs.StreamReader|codecs.Codec|* _empty_charbuffer bytebuffer charbuffer charbuffertype decode errors linebuffer read readline readlines reset seek stream
codecs.StreamRecoder|builtins.object|* data_encoding decode encode errors file_encoding read reader readline readlines reset seek stream write writelines writer
codecs.StreamWriter|codecs.Codec|* errors reset seek stream write writelines
codeop.CommandCompiler|builtins.object|compiler
codeop.Compile|builtins.object|flags
collections.ChainMap|collections.abc.MutableMapping|_abc_impl clear copy fromkeys get maps new_child parents pop popitem
collections.Counter|builtins.dict|_keep_positive copy elements fromkeys most_common subtract total update
collections.OrderedDict|builtins.dict|clear copy fromkeys items keys move_to_end pop popitem setdefault update values
collections.UserDict|collections.abc.MutableMapping|_abc_impl copy data fromkeys get
collections.UserList|collections.abc.MutableSequence|_UserList__cast _abc_impl append clear copy count data extend index insert pop remove reverse sort
collections.UserString|collections.abc.Sequence|_abc_impl capitalize casefold center count data encode endswith expandtabs find format format_map index isalnum isalpha isascii isdecimal isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase title translate upper zfill
collections.abc.ABCMeta|abc.ABCMeta|
collections.abc.AsyncGenerator|collections.abc.AsyncIterator|_abc_impl aclose asend athrow
collections.abc.AsyncIterable|builtins.object|_abc_impl
collections.abc.AsyncIterator|collections.abc.AsyncIterable|_abc_impl
collections.abc.Awaitable|builtins.object|_abc_impl
collections.abc.Buffer|builtins.object|_abc_impl
collections.abc.ByteString|collections.abc.Sequence|_abc_impl _removal_version
collections.abc.Callable|builtins.object|_abc_impl
collections.abc.Collection|collections.abc.Container collections.abc.Iterable collections.abc.Sized|_abc_impl
collections.abc.Container|builtins.object|_abc_impl
collections.abc.Coroutine|collections.abc.Awaitable|_abc_impl close send throw
collections.abc.EllipsisType|builtins.ellipsis|
collections.abc.FunctionType|builtins.function|
collections.abc.Generator|collections.abc.Iterator|_abc_impl close send throw
collections.abc.GenericAlias|types.GenericAlias|
collections.abc.Hashable|builtins.object|_abc_impl
collections.abc.ItemsView|collections.abc.MappingView collections.abc.Set|_abc_impl _from_iterable
collections.abc.Iterable|builtins.object|_abc_impl
collections.abc.Iterator|collections.abc.Iterable|_abc_impl
collections.abc.KeysView|collections.abc.MappingView collections.abc.Set|_abc_impl _from_iterable
collections.abc.MappingView|collections.abc.Sized|_abc_impl _mapping
collections.abc.Mapping|collections.abc.Collection|_abc_impl get items keys values
collections.abc.MutableMapping|collections.abc.Mapping|_MutableMapping__marker _abc_impl clear pop popitem setdefault update
collections.abc.MutableSequence|collections.abc.Sequence|_abc_impl append clear extend insert pop remove reverse
collections.abc.MutableSet|collections.abc.Set|_abc_impl add clear discard pop remove
collections.abc.Reversible|collections.abc.Iterable|_abc_impl
collections.abc.Sequence|collections.abc.Collection collections.abc.Reversible|_abc_impl count index
collections.abc.Set|collections.abc.Collection|_abc_impl _from_iterable _hash isdisjoint
collections.abc.Sized|builtins.object|_abc_impl
collections.abc.ValuesView|collections.abc.Collection collections.abc.MappingView|_abc_impl
collections.abc.async_generator|builtins.async_generator|
collections.abc.bytearray_iterator|builtins.bytearray_iterator|
collections.abc.bytes_iterator|builtins.bytes_iterator|
collections.abc.coroutine|builtins.coroutine|
collections.abc.dict_itemiterator|builtins.dict_itemiterator|
collections.abc.dict_items|builtins.dict_items|
collections.abc.dict_keyiterator|builtins.dict_keyiterator|
collections.abc.dict_keys|builtins.dict_keys|
collections.abc.dict_valueiterator|builtins.dict_valueiterator|
collections.abc.dict_values|builtins.dict_values|
collections.abc.framelocalsproxy|builtins.FrameLocalsProxy|
collections.abc.generator|builtins.generator|
collections.abc.list_iterator|builtins.list_iterator|
collections.abc.list_reverseiterator|builtins.list_reverseiterator|
collections.abc.longrange_iterator|builtins.longrange_iterator|
collections.abc.mappingproxy|builtins.mappingproxy|
collections.abc.range_iterator|builtins.range_iterator|
collections.abc.set_iterator|builtins.set_iterator|
collections.abc.str_iterator|builtins.str_ascii_iterator|
collections.abc.tuple_iterator|builtins.tuple_iterator|
collections.abc.zip_iterator|builtins.zip|
collections.defaultdict|builtins.dict|copy default_factory
collections.deque|builtins.object|append appendleft clear copy count extend extendleft index insert maxlen pop popleft remove reverse rotate
compileall.Path|pathlib.Path pathlib._local.Path|
compileall.partial|functools.partial|
concurrent.futures.BrokenExecutor|concurrent.futures._base.BrokenExecutor|
concurrent.futures.CancelledError|concurrent.futures._base.CancelledError|
concurrent.futures.Executor|concurrent.futures._base.Executor|
concurrent.futures.Future|concurrent.futures._base.Future|
concurrent.futures.InvalidStateError|concurrent.futures._base.InvalidStateError|
concurrent.futures.ProcessPoolExecutor|concurrent.futures.process.ProcessPoolExecutor|
concurrent.futures.ThreadPoolExecutor|concurrent.futures.thread.ThreadPoolExecutor|
concurrent.futures.TimeoutError|builtins.TimeoutError concurrent.futures._base.TimeoutError|
concurrent.futures._base.BrokenExecutor|builtins.RuntimeError|
concurrent.futures._base.CancelledError|concurrent.futures._base.Error|
concurrent.futures._base.Error|builtins.Exception|
concurrent.futures._base.Executor|builtins.object|map shutdown submit
concurrent.futures._base.Future|builtins.object|_Future__get_result _condition _done_callbacks _exception _invoke_callbacks _result _state _waiters add_done_callback cancel cancelled done exception result running set_exception set_result set_running_or_notify_cancel
concurrent.futures._base.InvalidStateError|concurrent.futures._base.Error|
concurrent.futures._base.TimeoutError|concurrent.futures._base.Error|
concurrent.futures.process.BrokenProcessPool|concurrent.futures._base.BrokenExecutor|
concurrent.futures.process.ProcessPoolExecutor|concurrent.futures._base.Executor|_adjust_process_count _broken _call_queue _cancel_pending_futures _executor_manager_thread _executor_manager_thread_wakeup _idle_worker_semaphore _ignore_epipe _initargs _initializer _launch_processes _max_tasks_per_child _max_workers _mp_context _pending_work_items _processes _queue_count _result_queue _safe_to_dynamically_spawn_children _shutdown_lock _shutdown_thread _spawn_process _start_executor_manager_thread _work_ids map shutdown submit
concurrent.futures.process.Queue|multiprocessing.queues.Queue|
concurrent.futures.process.partial|functools.partial|
concurrent.futures.thread.BrokenThreadPool|concurrent.futures._base.BrokenExecutor|
concurrent.futures.thread.ThreadPoolExecutor|concurrent.futures._base.Executor|_adjust_thread_count _broken _counter _idle_semaphore _initargs _initializer _initializer_failed _max_workers _shutdown _shutdown_lock _thread_name_prefix _threads _work_queue shutdown submit
configparser.BasicInterpolation|configparser.Interpolation|_KEYCRE _interpolate_some before_get before_set
configparser.ConfigParser|configparser.RawConfigParser|_DEFAULT_INTERPOLATION _abc_impl _interpolation _read_defaults add_section set
configparser.ConverterMapping|collections.abc.MutableMapping|GETTERCRE _abc_impl _data _parser converter
configparser.DuplicateOptionError|configparser.Error|args lineno option section source
configparser.DuplicateSectionError|configparser.Error|args lineno section source
configparser.Error|builtins.Exception|message
configparser.ExtendedInterpolation|configparser.Interpolation|_KEYCRE _interpolate_some before_get before_set
configparser.InterpolationDepthError|configparser.InterpolationError|args
configparser.InterpolationError|configparser.Error|args option section
configparser.InterpolationMissingOptionError|configparser.InterpolationError|args reference
configparser.InterpolationSyntaxError|configparser.InterpolationError|
configparser.Interpolation|builtins.object|before_get before_read before_set before_write
configparser.Iterable|collections.abc.Iterable|
configparser.LegacyInterpolation|configparser.Interpolation|_KEYCRE _interpolation_replace before_get before_set
configparser.MissingSectionHeaderError|configparser.ParsingError|args line lineno source
configparser.MultilineContinuationError|configparser.ParsingError|args line lineno source
configparser.MutableMapping|collections.abc.MutableMapping|
configparser.NoOptionError|configparser.Error|args option section
configparser.NoSectionError|configparser.Error|args section
configparser.ParsingError|configparser.Error|_raise_all append args combine errors filename message source
configparser.RawConfigParser|collections.abc.MutableMapping|BOOLEAN_STATES NONSPACECRE OPTCRE OPTCRE_NV SECTCRE _DEFAULT_INTERPOLATION _OPT_NV_TMPL _OPT_TMPL _SECT_TMPL _abc_impl _allow_no_value _allow_unnamed_section _comment_prefixes _convert_to_boolean _converters _defaults _delimiters _dict _empty_lines_in_values _get _get_conv _handle_continuation_line _handle_error _handle_header _handle_option _handle_rest _inline_comment_prefixes _interpolation _join_multiline_values _optcre _prefixes _proxies _read _read_defaults _read_inner _sections _strict _unify_values _validate_value_types _write_section add_section converters cur_indent_level cursect default_section defaults get getboolean getfloat getint has_option has_section indent_level items lineno options optionxform optname popitem read read_dict read_file read_string readfp remove_option remove_section sections sectname set write
configparser.SafeConfigParser|configparser.ConfigParser|_abc_impl
configparser.SectionProxy|collections.abc.MutableMapping|_abc_impl _name _options _parser get name parser
contextlib.AbstractAsyncContextManager|abc.ABC|_abc_impl
contextlib.AbstractContextManager|abc.ABC|_abc_impl
contextlib.AsyncContextDecorator|builtins.object|_recreate_cm
contextlib.AsyncExitStack|contextlib.AbstractAsyncContextManager contextlib._BaseExitStack|_abc_impl _create_async_cb_wrapper _create_async_exit_wrapper _push_async_cm_exit aclose enter_async_context push_async_callback push_async_exit
contextlib.ContextDecorator|builtins.object|_recreate_cm
contextlib.ExitStack|contextlib.AbstractContextManager contextlib._BaseExitStack|_abc_impl close
contextlib.GenericAlias|types.GenericAlias|
contextlib.MethodType|builtins.method|
contextlib._BaseExitStack|builtins.object|_create_cb_wrapper _create_exit_wrapper _exit_callbacks _push_cm_exit _push_exit_callback callback enter_context pop_all push
contextlib._RedirectStream|contextlib.AbstractContextManager|_abc_impl _new_target _old_targets _stream
contextlib.aclosing|contextlib.AbstractAsyncContextManager|_abc_impl thing
contextlib.chdir|contextlib.AbstractContextManager|_abc_impl _old_cwd path
contextlib.closing|contextlib.AbstractContextManager|_abc_impl thing
contextlib.deque|collections.deque|
contextlib.nullcontext|contextlib.AbstractAsyncContextManager contextlib.AbstractContextManager|_abc_impl enter_result
contextlib.redirect_stderr|contextlib._RedirectStream|_abc_impl _stream
contextlib.redirect_stdout|contextlib._RedirectStream|_abc_impl _stream
contextlib.suppress|contextlib.AbstractContextManager|_abc_impl _exceptions
contextvars.ContextVar|_contextvars.ContextVar|
contextvars.Context|_contextvars.Context|
contextvars.Token|_contextvars.Token|
copy.Error|builtins.Exception|
copy.error|copy.Error|
csv.Dialect|builtins.object|_name _valid _validate delimiter doublequote escapechar lineterminator quotechar quoting skipinitialspace
csv.DictReader|builtins.object|_fieldnames dialect fieldnames line_num reader restkey restval
csv.DictWriter|builtins.object|_dict_to_list extrasaction fieldnames restval writeheader writer writerow writerows
csv.Error|_csv.Error|
csv.Sniffer|builtins.object|_guess_delimiter _guess_quote_and_delimiter delimiter doublequote has_header preferred quotechar skipinitialspace sniff
csv.StringIO|_io.StringIO|
csv.excel_tab|csv.excel|delimiter
csv.excel|csv.Dialect|delimiter doublequote lineterminator quotechar quoting skipinitialspace
csv.unix_dialect|csv.Dialect|delimiter doublequote lineterminator quotechar quoting skipinitialspace
ctypes.ArgumentError|builtins.Exception|
ctypes.Array|_ctypes.Array|
ctypes.BigEndianStructure|ctypes._endian.BigEndianStructure|
ctypes.BigEndianUnion|ctypes._endian.BigEndianUnion|
ctypes.CDLL|builtins.object|* _FuncPtr _func_flags_ _func_restype_ _handle _name
ctypes.LP_c_char|_ctypes._Pointer|_type_ from_param
ctypes.LP_c_wchar|_ctypes._Pointer|_type_ from_param
ctypes.LibraryLoader|builtins.object|* LoadLibrary _dlltype
ctypes.LittleEndianStructure|_ctypes.Structure|
ctypes.LittleEndianUnion|_ctypes.Union|
ctypes.PyDLL|ctypes.CDLL|_func_flags_
ctypes.Structure|_ctypes.Structure|
ctypes.Union|_ctypes.Union|
ctypes._endian.BigEndianStructure|_ctypes.Structure|_swappedbytes_
ctypes._endian.BigEndianUnion|_ctypes.Union|_swappedbytes_
ctypes.c_bool|_ctypes._SimpleCData|_type_
ctypes.c_byte|_ctypes._SimpleCData|_type_
ctypes.c_char_p|_ctypes._SimpleCData|_type_ from_param
ctypes.c_char|_ctypes._SimpleCData|_type_
ctypes.c_double|_ctypes._SimpleCData|_type_
ctypes.c_float|_ctypes._SimpleCData|_type_
ctypes.c_int16|ctypes.c_short|
ctypes.c_int32|ctypes.c_int|
ctypes.c_int64|ctypes.c_long|
ctypes.c_int8|ctypes.c_byte|
ctypes.c_int|_ctypes._SimpleCData|_type_
ctypes.c_longdouble|_ctypes._SimpleCData|_type_
ctypes.c_longlong|ctypes.c_long|
ctypes.c_long|_ctypes._SimpleCData|_type_
ctypes.c_short|_ctypes._SimpleCData|_type_
ctypes.c_size_t|ctypes.c_ulong|
ctypes.c_ssize_t|ctypes.c_long|
ctypes.c_time_t|ctypes.c_long|
ctypes.c_ubyte|_ctypes._SimpleCData|_type_
ctypes.c_uint16|ctypes.c_ushort|
ctypes.c_uint32|ctypes.c_uint|
ctypes.c_uint64|ctypes.c_ulong|
ctypes.c_uint8|ctypes.c_ubyte|
ctypes.c_uint|_ctypes._SimpleCData|_type_
ctypes.c_ulonglong|ctypes.c_ulong|
ctypes.c_ulong|_ctypes._SimpleCData|_type_
ctypes.c_ushort|_ctypes._SimpleCData|_type_
ctypes.c_void_p|_ctypes._SimpleCData|_type_ from_param
ctypes.c_voidp|ctypes.c_void_p|
ctypes.c_wchar_p|_ctypes._SimpleCData|_type_ from_param
ctypes.c_wchar|_ctypes._SimpleCData|_type_
ctypes.macholib.dyld.accumulate|itertools.accumulate|
ctypes.macholib.dyld.batched|itertools.batched|
ctypes.macholib.dyld.chain|itertools.chain|
ctypes.macholib.dyld.combinations_with_replacement|itertools.combinations_with_replacement|
ctypes.macholib.dyld.combinations|itertools.combinations|
ctypes.macholib.dyld.compress|itertools.compress|
ctypes.macholib.dyld.count|itertools.count|
ctypes.macholib.dyld.cycle|itertools.cycle|
ctypes.macholib.dyld.dropwhile|itertools.dropwhile|
ctypes.macholib.dyld.filterfalse|itertools.filterfalse|
ctypes.macholib.dyld.groupby|itertools.groupby|
ctypes.macholib.dyld.islice|itertools.islice|
ctypes.macholib.dyld.pairwise|itertools.pairwise|
ctypes.macholib.dyld.permutations|itertools.permutations|
ctypes.macholib.dyld.product|itertools.product|
ctypes.macholib.dyld.repeat|itertools.repeat|
ctypes.macholib.dyld.starmap|itertools.starmap|
ctypes.macholib.dyld.takewhile|itertools.takewhile|
ctypes.macholib.dyld.zip_longest|itertools.zip_longest|
ctypes.py_object|_ctypes._SimpleCData|_type_
ctypes.wintypes.ATOM|ctypes.c_ushort|
ctypes.wintypes.BOOLEAN|ctypes.c_byte ctypes.c_ubyte|
ctypes.wintypes.BOOL|ctypes.c_long|
ctypes.wintypes.BYTE|ctypes.c_byte ctypes.c_ubyte|
ctypes.wintypes.CHAR|ctypes.c_char|
ctypes.wintypes.COLORREF|ctypes.c_ulong|
ctypes.wintypes.DOUBLE|ctypes.c_double|
ctypes.wintypes.DWORD|ctypes.c_ulong|
ctypes.wintypes.FILETIME|_ctypes.Structure|_fields_ dwHighDateTime dwLowDateTime
ctypes.wintypes.FLOAT|ctypes.c_float|
ctypes.wintypes.HACCEL|ctypes.c_void_p|
ctypes.wintypes.HANDLE|ctypes.c_void_p|
ctypes.wintypes.HBITMAP|ctypes.c_void_p|
ctypes.wintypes.HBRUSH|ctypes.c_void_p|
ctypes.wintypes.HCOLORSPACE|ctypes.c_void_p|
ctypes.wintypes.HDC|ctypes.c_void_p|
ctypes.wintypes.HDESK|ctypes.c_void_p|
ctypes.wintypes.HDWP|ctypes.c_void_p|
ctypes.wintypes.HENHMETAFILE|ctypes.c_void_p|
ctypes.wintypes.HFONT|ctypes.c_void_p|
ctypes.wintypes.HGDIOBJ|ctypes.c_void_p|
ctypes.wintypes.HGLOBAL|ctypes.c_void_p|
ctypes.wintypes.HHOOK|ctypes.c_void_p|
ctypes.wintypes.HICON|ctypes.c_void_p|
ctypes.wintypes.HINSTANCE|ctypes.c_void_p|
ctypes.wintypes.HKEY|ctypes.c_void_p|
ctypes.wintypes.HKL|ctypes.c_void_p|
ctypes.wintypes.HLOCAL|ctypes.c_void_p|
ctypes.wintypes.HMENU|ctypes.c_void_p|
ctypes.wintypes.HMETAFILE|ctypes.c_void_p|
ctypes.wintypes.HMODULE|ctypes.c_void_p|
ctypes.wintypes.HMONITOR|ctypes.c_void_p|
ctypes.wintypes.HPALETTE|ctypes.c_void_p|
ctypes.wintypes.HPEN|ctypes.c_void_p|
ctypes.wintypes.HRGN|ctypes.c_void_p|
ctypes.wintypes.HRSRC|ctypes.c_void_p|
ctypes.wintypes.HSTR|ctypes.c_void_p|
ctypes.wintypes.HTASK|ctypes.c_void_p|
ctypes.wintypes.HWINSTA|ctypes.c_void_p|
ctypes.wintypes.HWND|ctypes.c_void_p|
ctypes.wintypes.INT|ctypes.c_int|
ctypes.wintypes.LANGID|ctypes.c_ushort|
ctypes.wintypes.LARGE_INTEGER|ctypes.c_long|
ctypes.wintypes.LCID|ctypes.c_ulong|
ctypes.wintypes.LCTYPE|ctypes.c_ulong|
ctypes.wintypes.LGRPID|ctypes.c_ulong|
ctypes.wintypes.LONG|ctypes.c_long|
ctypes.wintypes.LPARAM|ctypes.c_long|
ctypes.wintypes.LPBOOL|ctypes.wintypes.LP_c_long|
ctypes.wintypes.LPBYTE|ctypes.wintypes.LP_c_byte ctypes.wintypes.LP_c_ubyte|
ctypes.wintypes.LPCOLESTR|ctypes.c_wchar_p|
ctypes.wintypes.LPCOLORREF|ctypes.wintypes.LP_c_ulong|
ctypes.wintypes.LPCSTR|ctypes.c_char_p|
ctypes.wintypes.LPCVOID|ctypes.c_void_p|
ctypes.wintypes.LPCWSTR|ctypes.c_wchar_p|
ctypes.wintypes.LPDWORD|ctypes.wintypes.LP_c_ulong|
ctypes.wintypes.LPFILETIME|ctypes.wintypes.LP_FILETIME|
ctypes.wintypes.LPHANDLE|ctypes.wintypes.LP_c_void_p|
ctypes.wintypes.LPHKL|ctypes.wintypes.LP_c_void_p|
ctypes.wintypes.LPINT|ctypes.wintypes.LP_c_int|
ctypes.wintypes.LPLONG|ctypes.wintypes.LP_c_long|
ctypes.wintypes.LPMSG|ctypes.wintypes.LP_MSG|
ctypes.wintypes.LPOLESTR|ctypes.c_wchar_p|
ctypes.wintypes.LPPOINT|ctypes.wintypes.LP_POINT|
ctypes.wintypes.LPRECTL|ctypes.wintypes.LP_RECT|
ctypes.wintypes.LPRECT|ctypes.wintypes.LP_RECT|
ctypes.wintypes.LPSC_HANDLE|ctypes.wintypes.LP_c_void_p|
ctypes.wintypes.LPSIZEL|ctypes.wintypes.LP_SIZE|
ctypes.wintypes.LPSIZE|ctypes.wintypes.LP_SIZE|
ctypes.wintypes.LPSTR|ctypes.c_char_p|
ctypes.wintypes.LPUINT|ctypes.wintypes.LP_c_uint|
ctypes.wintypes.LPVOID|ctypes.c_void_p|
ctypes.wintypes.LPWIN32_FIND_DATAA|ctypes.wintypes.LP_WIN32_FIND_DATAA|
ctypes.wintypes.LPWIN32_FIND_DATAW|ctypes.wintypes.LP_WIN32_FIND_DATAW|
ctypes.wintypes.LPWORD|ctypes.wintypes.LP_c_ushort|
ctypes.wintypes.LPWSTR|ctypes.c_wchar_p|
ctypes.wintypes.LP_FILETIME|_ctypes._Pointer|_type_
ctypes.wintypes.LP_MSG|_ctypes._Pointer|_type_
ctypes.wintypes.LP_POINT|_ctypes._Pointer|_type_
ctypes.wintypes.LP_RECT|_ctypes._Pointer|_type_
ctypes.wintypes.LP_SIZE|_ctypes._Pointer|_type_
ctypes.wintypes.LP_WIN32_FIND_DATAA|_ctypes._Pointer|_type_
ctypes.wintypes.LP_WIN32_FIND_DATAW|_ctypes._Pointer|_type_
ctypes.wintypes.LP__SMALL_RECT|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_byte|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_float|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_int|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_long|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_short|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_ubyte|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_uint|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_ulong|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_ushort|_ctypes._Pointer|_type_
ctypes.wintypes.LP_c_void_p|_ctypes._Pointer|_type_
ctypes.wintypes.MSG|_ctypes.Structure|_fields_ hWnd lParam message pt time wParam
ctypes.wintypes.OLESTR|ctypes.c_wchar_p|
ctypes.wintypes.PBOOLEAN|ctypes.wintypes.LP_c_byte ctypes.wintypes.LP_c_ubyte|
ctypes.wintypes.PBOOL|ctypes.wintypes.LP_c_long|
ctypes.wintypes.PBYTE|ctypes.wintypes.LP_c_byte ctypes.wintypes.LP_c_ubyte|
ctypes.wintypes.PCHAR|ctypes.LP_c_char|
ctypes.wintypes.PDWORD|ctypes.wintypes.LP_c_ulong|
ctypes.wintypes.PFILETIME|ctypes.wintypes.LP_FILETIME|
ctypes.wintypes.PFLOAT|ctypes.wintypes.LP_c_float|
ctypes.wintypes.PHANDLE|ctypes.wintypes.LP_c_void_p|
ctypes.wintypes.PHKEY|ctypes.wintypes.LP_c_void_p|
ctypes.wintypes.PINT|ctypes.wintypes.LP_c_int|
ctypes.wintypes.PLARGE_INTEGER|ctypes.wintypes.LP_c_long|
ctypes.wintypes.PLCID|ctypes.wintypes.LP_c_ulong|
ctypes.wintypes.PLONG|ctypes.wintypes.LP_c_long|
ctypes.wintypes.PMSG|ctypes.wintypes.LP_MSG|
ctypes.wintypes.POINTL|ctypes.wintypes.POINT|
ctypes.wintypes.POINT|_ctypes.Structure|_fields_ x y
ctypes.wintypes.PPOINTL|ctypes.wintypes.LP_POINT|
ctypes.wintypes.PPOINT|ctypes.wintypes.LP_POINT|
ctypes.wintypes.PRECTL|ctypes.wintypes.LP_RECT|
ctypes.wintypes.PRECT|ctypes.wintypes.LP_RECT|
ctypes.wintypes.PSHORT|ctypes.wintypes.LP_c_short|
ctypes.wintypes.PSIZEL|ctypes.wintypes.LP_SIZE|
ctypes.wintypes.PSIZE|ctypes.wintypes.LP_SIZE|
ctypes.wintypes.PSMALL_RECT|ctypes.wintypes.LP__SMALL_RECT|
ctypes.wintypes.PUINT|ctypes.wintypes.LP_c_uint|
ctypes.wintypes.PULARGE_INTEGER|ctypes.wintypes.LP_c_ulong|
ctypes.wintypes.PULONG|ctypes.wintypes.LP_c_ulong|
ctypes.wintypes.PUSHORT|ctypes.wintypes.LP_c_ushort|
ctypes.wintypes.PWCHAR|ctypes.LP_c_wchar|
ctypes.wintypes.PWIN32_FIND_DATAA|ctypes.wintypes.LP_WIN32_FIND_DATAA|
ctypes.wintypes.PWIN32_FIND_DATAW|ctypes.wintypes.LP_WIN32_FIND_DATAW|
ctypes.wintypes.PWORD|ctypes.wintypes.LP_c_ushort|
ctypes.wintypes.RECTL|ctypes.wintypes.RECT|
ctypes.wintypes.RECT|_ctypes.Structure|_fields_ bottom left right top
ctypes.wintypes.SC_HANDLE|ctypes.c_void_p|
ctypes.wintypes.SERVICE_STATUS_HANDLE|ctypes.c_void_p|
ctypes.wintypes.SHORT|ctypes.c_short|
ctypes.wintypes.SIZEL|ctypes.wintypes.SIZE|
ctypes.wintypes.SIZE|_ctypes.Structure|_fields_ cx cy
ctypes.wintypes.SMALL_RECT|ctypes.wintypes._SMALL_RECT|
ctypes.wintypes.UINT|ctypes.c_uint|
ctypes.wintypes.ULARGE_INTEGER|ctypes.c_ulong|
ctypes.wintypes.ULONG|ctypes.c_ulong|
ctypes.wintypes.USHORT|ctypes.c_ushort|
ctypes.wintypes.VARIANT_BOOL|_ctypes._SimpleCData|_type_
ctypes.wintypes.WCHAR|ctypes.c_wchar|
ctypes.wintypes.WIN32_FIND_DATAA|_ctypes.Structure|_fields_ cAlternateFileName cFileName dwFileAttributes dwReserved0 dwReserved1 ftCreationTime ftLastAccessTime ftLastWriteTime nFileSizeHigh nFileSizeLow
ctypes.wintypes.WIN32_FIND_DATAW|_ctypes.Structure|_fields_ cAlternateFileName cFileName dwFileAttributes dwReserved0 dwReserved1 ftCreationTime ftLastAccessTime ftLastWriteTime nFileSizeHigh nFileSizeLow
ctypes.wintypes.WORD|ctypes.c_ushort|
ctypes.wintypes.WPARAM|ctypes.c_ulong|
ctypes.wintypes._SMALL_RECT|_ctypes.Structure|Bottom Left Right Top _fields_
ctypes.wintypes.tagMSG|ctypes.wintypes.MSG|
ctypes.wintypes.tagPOINT|ctypes.wintypes.POINT|
ctypes.wintypes.tagRECT|ctypes.wintypes.RECT|
ctypes.wintypes.tagSIZE|ctypes.wintypes.SIZE|
curses.error|_curses.error|
curses.panel.error|_curses_panel.error|
curses.panel.panel|_curses_panel.panel|
curses.textpad.Textbox|builtins.object|_end_of_line _insert_printable_char _update_max_yx do_command edit gather insert_mode lastcmd maxx maxy stripspaces win
curses.window|_curses.window|
dataclasses.Field|builtins.object|_field_type compare default default_factory hash init kw_only metadata name repr type
dataclasses.FrozenInstanceError|builtins.AttributeError|
dataclasses.FunctionType|builtins.function|
dataclasses.GenericAlias|types.GenericAlias|
dataclasses.InitVar|builtins.object|type
datetime.datetime|datetime.date|astimezone combine ctime date dst fold fromisoformat fromtimestamp hour isoformat max microsecond min minute now replace resolution second strptime time timestamp timetuple timetz tzinfo tzname utcfromtimestamp utcnow utcoffset utctimetuple
datetime.date|builtins.object|ctime day fromisocalendar fromisoformat fromordinal fromtimestamp isocalendar isoformat isoweekday max min month replace resolution strftime timetuple today toordinal weekday year
datetime.timedelta|builtins.object|days max microseconds min resolution seconds total_seconds
datetime.timezone|datetime.tzinfo|dst fromutc max min tzname utc utcoffset
datetime.time|builtins.object|dst fold fromisoformat hour isoformat max microsecond min minute replace resolution second strftime tzinfo tzname utcoffset
datetime.tzinfo|builtins.object|dst fromutc tzname utcoffset
dbm.dumb.error|builtins.OSError|
dbm.sqlite3.MutableMapping|collections.abc.MutableMapping|
dbm.sqlite3.Path|pathlib._local.Path|
dbm.sqlite3.closing|contextlib.closing|
dbm.sqlite3.error|builtins.OSError|
dbm.sqlite3.suppress|contextlib.suppress|
decimal.Clamped|decimal.DecimalException|
decimal.Context|builtins.object|Emax Emin Etiny Etop _apply abs add canonical capitals clamp clear_flags clear_traps compare compare_signal compare_total compare_total_mag copy copy_abs copy_decimal copy_negate copy_sign create_decimal create_decimal_from_float divide divide_int divmod exp fma is_canonical is_finite is_infinite is_nan is_normal is_qnan is_signed is_snan is_subnormal is_zero ln log10 logb logical_and logical_invert logical_or logical_xor max max_mag min min_mag minus multiply next_minus next_plus next_toward normalize number_class plus power prec quantize radix remainder remainder_near rotate rounding same_quantum scaleb shift sqrt subtract to_eng_string to_integral to_integral_exact to_integral_value to_sci_string
decimal.ConversionSyntax|decimal.InvalidOperation|
decimal.DecimalException|builtins.ArithmeticError|
decimal.DecimalTuple|builtins.tuple|_asdict _field_defaults _fields _make _replace digits exponent sign
decimal.Decimal|builtins.object|adjusted as_integer_ratio as_tuple canonical compare compare_signal compare_total compare_total_mag conjugate copy_abs copy_negate copy_sign exp fma from_float imag is_canonical is_finite is_infinite is_nan is_normal is_qnan is_signed is_snan is_subnormal is_zero ln log10 logb logical_and logical_invert logical_or logical_xor max max_mag min min_mag next_minus next_plus next_toward normalize number_class quantize radix real remainder_near rotate same_quantum scaleb shift sqrt to_eng_string to_integral to_integral_exact to_integral_value
decimal.DivisionByZero|builtins.ZeroDivisionError decimal.DecimalException|
decimal.DivisionImpossible|decimal.InvalidOperation|
decimal.DivisionUndefined|builtins.ZeroDivisionError decimal.InvalidOperation|
decimal.FloatOperation|builtins.TypeError decimal.DecimalException|
decimal.Inexact|decimal.DecimalException|
decimal.InvalidContext|decimal.InvalidOperation|
decimal.InvalidOperation|decimal.DecimalException|
decimal.Overflow|decimal.Inexact decimal.Rounded|
decimal.Rounded|decimal.DecimalException|
decimal.Subnormal|decimal.DecimalException|
decimal.Underflow|decimal.Inexact decimal.Rounded decimal.Subnormal|
difflib.Differ|builtins.object|_dump _fancy_helper _fancy_replace _plain_replace _qformat charjunk compare linejunk
difflib.GenericAlias|types.GenericAlias|
difflib.HtmlDiff|builtins.object|_charjunk _collect_lines _convert_flags _default_prefix _file_template _format_line _legend _line_wrapper _linejunk _make_prefix _prefix _split_line _styles _tab_newline_replace _table_template _tabsize _wrapcolumn make_file make_table
difflib.Match|builtins.tuple|_asdict _field_defaults _fields _make _replace a b size
difflib.SequenceMatcher|builtins.object|_SequenceMatcher__chain_b a autojunk b b2j bjunk bpopular find_longest_match fullbcount get_grouped_opcodes get_matching_blocks get_opcodes isjunk matching_blocks opcodes quick_ratio ratio real_quick_ratio set_seq1 set_seq2 set_seqs
dis.ArgResolver|builtins.object|co_consts get_argval_argrepr get_label_for_offset labels_map names offset_from_jump_arg varname_from_oparg
dis.Bytecode|builtins.object|_cell_names _line_offset _linestarts _original_object adaptive codeobj current_offset dis exception_entries first_line from_traceback info show_caches show_offsets
dis.Formatter|builtins.object|file label_width lineno_width offset_width print_exception_table print_instruction print_instruction_line show_caches
dis.Instruction|dis._Instruction|_disassemble baseopcode baseopname cache_offset end_offset is_jump_target jump_target oparg
dis.Positions|builtins.tuple|_asdict _field_defaults _fields _make _replace col_offset end_col_offset end_lineno lineno
dis._Instruction|builtins.tuple|_asdict _field_defaults _fields _make _replace arg argrepr argval cache_info is_jump_target label line_number offset opcode opname positions start_offset starts_line
distutils.archive_util.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.bcppcompiler.BCPPCompiler|distutils.ccompiler.CCompiler|_c_extensions _cpp_extensions cc compile compile_options compile_options_debug compiler_type create_static_lib exe_extension executables find_library_file ldflags_exe ldflags_exe_debug ldflags_shared ldflags_shared_debug ldflags_static lib link linker obj_extension object_filenames preprocess preprocess_options shared_lib_extension shared_lib_format src_extensions static_lib_extension static_lib_format
distutils.bcppcompiler.CCompiler|distutils.ccompiler.CCompiler|
distutils.bcppcompiler.CompileError|distutils.errors.CompileError|
distutils.bcppcompiler.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.bcppcompiler.LibError|distutils.errors.LibError|
distutils.bcppcompiler.LinkError|distutils.errors.LinkError|
distutils.bcppcompiler.UnknownFileError|distutils.errors.UnknownFileError|
distutils.ccompiler.CCompilerError|distutils.errors.CCompilerError|
distutils.ccompiler.CCompiler|builtins.object|EXECUTABLE SHARED_LIBRARY SHARED_OBJECT _check_macro_definitions _compile _find_macro _fix_compile_args _fix_lib_args _fix_object_args _get_cc_args _need_link _prep_compile _setup_compile add_include_dir add_library add_library_dir add_link_object add_runtime_library_dir announce compile compiler_type create_static_lib debug_print define_macro detect_language dry_run exe_extension executable_filename execute find_library_file force has_function include_dirs language_map language_order libraries library_dir_option library_dirs library_filename library_option link link_executable link_shared_lib link_shared_object macros mkpath move_file obj_extension object_filenames objects output_dir preprocess runtime_library_dir_option runtime_library_dirs set_executable set_executables set_include_dirs set_libraries set_library_dirs set_link_objects set_runtime_library_dirs shared_lib_extension shared_lib_format shared_object_filename spawn src_extensions static_lib_extension static_lib_format undefine_macro verbose warn
distutils.ccompiler.CompileError|distutils.errors.CompileError|
distutils.ccompiler.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.ccompiler.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.ccompiler.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.ccompiler.DistutilsError|distutils.errors.DistutilsError|
distutils.ccompiler.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.ccompiler.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.ccompiler.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.ccompiler.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.ccompiler.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.ccompiler.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.ccompiler.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.ccompiler.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.ccompiler.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.ccompiler.LibError|distutils.errors.LibError|
distutils.ccompiler.LinkError|distutils.errors.LinkError|
distutils.ccompiler.PreprocessError|distutils.errors.PreprocessError|
distutils.ccompiler.UnknownFileError|distutils.errors.UnknownFileError|
distutils.cmd.Command|builtins.object|* _dry_run _ensure_stringlike _ensure_tested_string announce copy_file copy_tree debug_print distribution dump_options ensure_dirname ensure_filename ensure_finalized ensure_string ensure_string_list execute finalize_options finalized force get_command_name get_finalized_command get_sub_commands help initialize_options make_archive make_file mkpath move_file reinitialize_command run run_command set_undefined_options spawn sub_commands verbose warn
distutils.cmd.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.bdist.CCompilerError|distutils.errors.CCompilerError|
distutils.command.bdist.Command|distutils.cmd.Command|
distutils.command.bdist.CompileError|distutils.errors.CompileError|
distutils.command.bdist.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.command.bdist.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.command.bdist.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.command.bdist.DistutilsError|distutils.errors.DistutilsError|
distutils.command.bdist.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.command.bdist.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.command.bdist.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.command.bdist.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.command.bdist.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.command.bdist.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.bdist.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.command.bdist.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.command.bdist.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.command.bdist.LibError|distutils.errors.LibError|
distutils.command.bdist.LinkError|distutils.errors.LinkError|
distutils.command.bdist.PreprocessError|distutils.errors.PreprocessError|
distutils.command.bdist.UnknownFileError|distutils.errors.UnknownFileError|
distutils.command.bdist.bdist|distutils.cmd.Command|bdist_base boolean_options default_format description dist_dir finalize_options format format_command format_commands formats group help_options initialize_options keep_temp no_format_option owner plat_name run skip_build user_options
distutils.command.bdist_dumb.CCompilerError|distutils.errors.CCompilerError|
distutils.command.bdist_dumb.Command|distutils.cmd.Command|
distutils.command.bdist_dumb.CompileError|distutils.errors.CompileError|
distutils.command.bdist_dumb.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.command.bdist_dumb.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.command.bdist_dumb.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.command.bdist_dumb.DistutilsError|distutils.errors.DistutilsError|
distutils.command.bdist_dumb.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.command.bdist_dumb.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.command.bdist_dumb.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.command.bdist_dumb.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.command.bdist_dumb.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.command.bdist_dumb.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.bdist_dumb.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.command.bdist_dumb.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.command.bdist_dumb.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.command.bdist_dumb.LibError|distutils.errors.LibError|
distutils.command.bdist_dumb.LinkError|distutils.errors.LinkError|
distutils.command.bdist_dumb.PreprocessError|distutils.errors.PreprocessError|
distutils.command.bdist_dumb.UnknownFileError|distutils.errors.UnknownFileError|
distutils.command.bdist_dumb.bdist_dumb|distutils.cmd.Command|bdist_dir boolean_options default_format description dist_dir finalize_options format group initialize_options keep_temp owner plat_name relative root run skip_build user_options warn_dir
distutils.command.bdist_rpm.CCompilerError|distutils.errors.CCompilerError|
distutils.command.bdist_rpm.Command|distutils.cmd.Command|
distutils.command.bdist_rpm.CompileError|distutils.errors.CompileError|
distutils.command.bdist_rpm.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.command.bdist_rpm.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.command.bdist_rpm.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.command.bdist_rpm.DistutilsError|distutils.errors.DistutilsError|
distutils.command.bdist_rpm.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.command.bdist_rpm.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.command.bdist_rpm.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.command.bdist_rpm.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.command.bdist_rpm.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.command.bdist_rpm.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.bdist_rpm.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.command.bdist_rpm.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.command.bdist_rpm.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.command.bdist_rpm.LibError|distutils.errors.LibError|
distutils.command.bdist_rpm.LinkError|distutils.errors.LinkError|
distutils.command.bdist_rpm.PreprocessError|distutils.errors.PreprocessError|
distutils.command.bdist_rpm.UnknownFileError|distutils.errors.UnknownFileError|
distutils.command.bdist_rpm.bdist_rpm|distutils.cmd.Command|_dist_path _format_changelog _make_spec_file bdist_base binary_only boolean_options build_requires build_script changelog clean_script conflicts description dist_dir dist_files distribution_name doc_files finalize_options finalize_package_data fix_python force_arch formats group icon initialize_options install_script keep_temp negative_opt no_autoreq obsoletes packager post_install post_uninstall pre_install pre_uninstall prep prep_script provides python quiet release requires rpm3_mode rpm_base run serial source_only spec_only use_bzip2 use_rpm_opt_flags user_options vendor verify_script
distutils.command.build.Command|distutils.cmd.Command|
distutils.command.build.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.build.build|distutils.cmd.Command|boolean_options build_base build_lib build_platlib build_purelib build_scripts build_temp compiler debug description executable finalize_options force has_c_libraries has_ext_modules has_pure_modules has_scripts help_options initialize_options parallel plat_name run sub_commands user_options
distutils.command.build_clib.CCompilerError|distutils.errors.CCompilerError|
distutils.command.build_clib.Command|distutils.cmd.Command|
distutils.command.build_clib.CompileError|distutils.errors.CompileError|
distutils.command.build_clib.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.command.build_clib.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.command.build_clib.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.command.build_clib.DistutilsError|distutils.errors.DistutilsError|
distutils.command.build_clib.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.command.build_clib.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.command.build_clib.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.command.build_clib.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.command.build_clib.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.command.build_clib.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.build_clib.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.command.build_clib.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.command.build_clib.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.command.build_clib.LibError|distutils.errors.LibError|
distutils.command.build_clib.LinkError|distutils.errors.LinkError|
distutils.command.build_clib.PreprocessError|distutils.errors.PreprocessError|
distutils.command.build_clib.UnknownFileError|distutils.errors.UnknownFileError|
distutils.command.build_clib.build_clib|distutils.cmd.Command|boolean_options build_clib build_libraries build_temp check_library_list compiler debug define description finalize_options force get_library_names get_source_files help_options include_dirs initialize_options libraries run undef user_options
distutils.command.build_ext.CCompilerError|distutils.errors.CCompilerError|
distutils.command.build_ext.Command|distutils.cmd.Command|
distutils.command.build_ext.CompileError|distutils.errors.CompileError|
distutils.command.build_ext.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.command.build_ext.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.command.build_ext.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.command.build_ext.DistutilsError|distutils.errors.DistutilsError|
distutils.command.build_ext.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.command.build_ext.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.command.build_ext.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.command.build_ext.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.command.build_ext.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.command.build_ext.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.build_ext.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.command.build_ext.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.command.build_ext.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.command.build_ext.Extension|distutils.extension.Extension|
distutils.command.build_ext.LibError|distutils.errors.LibError|
distutils.command.build_ext.LinkError|distutils.errors.LinkError|
distutils.command.build_ext.PreprocessError|distutils.errors.PreprocessError|
distutils.command.build_ext.UnknownFileError|distutils.errors.UnknownFileError|
distutils.command.build_ext.build_ext|distutils.cmd.Command|_build_extensions_parallel _build_extensions_serial _built_objects _filter_build_errors boolean_options build_extension build_extensions build_lib build_temp check_extensions_list compiler debug define define_macros description extensions finalize_options find_swig force get_export_symbols get_ext_filename get_ext_fullname get_ext_fullpath get_libraries get_outputs get_source_files help_options include_dirs initialize_options inplace libraries library_dirs link_objects package parallel plat_name rpath run runtime_library_dirs sep_by swig swig_cpp swig_opts swig_sources undef undef_macros user user_options
distutils.command.build_py.CCompilerError|distutils.errors.CCompilerError|
distutils.command.build_py.Command|distutils.cmd.Command|
distutils.command.build_py.CompileError|distutils.errors.CompileError|
distutils.command.build_py.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.command.build_py.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.command.build_py.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.command.build_py.DistutilsError|distutils.errors.DistutilsError|
distutils.command.build_py.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.command.build_py.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.command.build_py.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.command.build_py.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.command.build_py.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.command.build_py.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.build_py.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.command.build_py.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.command.build_py.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.command.build_py.LibError|distutils.errors.LibError|
distutils.command.build_py.LinkError|distutils.errors.LinkError|
distutils.command.build_py.Mixin2to3|distutils.util.Mixin2to3|
distutils.command.build_py.PreprocessError|distutils.errors.PreprocessError|
distutils.command.build_py.UnknownFileError|distutils.errors.UnknownFileError|
distutils.command.build_py.build_py_2to3|distutils.command.build_py.build_py distutils.util.Mixin2to3|build_module run updated_files
distutils.command.build_py.build_py|distutils.cmd.Command|boolean_options build_lib build_module build_modules build_package_data build_packages byte_compile check_module check_package compile data_files description finalize_options find_all_modules find_data_files find_modules find_package_modules force get_data_files get_module_outfile get_outputs get_package_dir get_source_files initialize_options negative_opt optimize package package_data package_dir packages py_modules run user_options
distutils.command.build_scripts.Command|distutils.cmd.Command|
distutils.command.build_scripts.Mixin2to3|distutils.util.Mixin2to3|
distutils.command.build_scripts.build_scripts_2to3|distutils.command.build_scripts.build_scripts distutils.util.Mixin2to3|copy_scripts
distutils.command.build_scripts.build_scripts|distutils.cmd.Command|boolean_options build_dir copy_scripts description executable finalize_options force get_source_files initialize_options outfiles run scripts user_options
distutils.command.check.Command|distutils.cmd.Command|
distutils.command.check.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.command.check.check|distutils.cmd.Command|_check_rst_data _warnings boolean_options check_metadata check_restructuredtext description finalize_options initialize_options metadata pep_references restructuredtext rfc_references run strict tab_width user_options warn
distutils.command.clean.Command|distutils.cmd.Command|
distutils.command.clean.clean|distutils.cmd.Command|all bdist_base boolean_options build_base build_lib build_scripts build_temp description finalize_options initialize_options run user_options
distutils.command.config.Command|distutils.cmd.Command|
distutils.command.config.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.command.config.config|distutils.cmd.Command|_check_compiler _clean _compile _gen_temp_sourcefile _link _preprocess cc check_func check_header check_lib compiler description dump_source finalize_options include_dirs initialize_options libraries library_dirs noisy run search_cpp temp_files try_compile try_cpp try_link try_run user_options
distutils.command.install.Command|distutils.cmd.Command|
distutils.command.install.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.install.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.command.install.install|distutils.cmd.Command|_expand_attrs boolean_options build_base build_lib change_roots compile config_vars convert_paths create_home_path create_path_file description dump_dirs exec_prefix expand_basedirs expand_dirs extra_dirs extra_path finalize_options finalize_other finalize_unix force get_inputs get_outputs handle_extra_path has_data has_headers has_lib has_scripts home initialize_options install_base install_data install_headers install_lib install_libbase install_path_file install_platbase install_platlib install_purelib install_scripts install_userbase install_usersite negative_opt optimize path_file prefix record root run select_scheme skip_build sub_commands user user_options warn_dir
distutils.command.install_data.Command|distutils.cmd.Command|
distutils.command.install_data.install_data|distutils.cmd.Command|boolean_options data_files description finalize_options force get_inputs get_outputs initialize_options install_dir outfiles root run user_options warn_dir
distutils.command.install_egg_info.Command|distutils.cmd.Command|
distutils.command.install_egg_info.install_egg_info|distutils.cmd.Command|description finalize_options get_outputs initialize_options install_dir outputs run target user_options
distutils.command.install_headers.Command|distutils.cmd.Command|
distutils.command.install_headers.install_headers|distutils.cmd.Command|boolean_options description finalize_options force get_inputs get_outputs initialize_options install_dir outfiles run user_options
distutils.command.install_lib.Command|distutils.cmd.Command|
distutils.command.install_lib.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.install_lib.install_lib|distutils.cmd.Command|_bytecode_filenames _mutate_outputs boolean_options build build_dir byte_compile compile description finalize_options force get_inputs get_outputs initialize_options install install_dir negative_opt optimize run skip_build user_options
distutils.command.install_scripts.Command|distutils.cmd.Command|
distutils.command.install_scripts.install_scripts|distutils.cmd.Command|boolean_options build_dir description finalize_options force get_inputs get_outputs initialize_options install_dir outfiles run skip_build user_options
distutils.command.register.CCompilerError|distutils.errors.CCompilerError|
distutils.command.register.CompileError|distutils.errors.CompileError|
distutils.command.register.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.command.register.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.command.register.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.command.register.DistutilsError|distutils.errors.DistutilsError|
distutils.command.register.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.command.register.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.command.register.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.command.register.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.command.register.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.command.register.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.register.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.command.register.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.command.register.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.command.register.LibError|distutils.errors.LibError|
distutils.command.register.LinkError|distutils.errors.LinkError|
distutils.command.register.PreprocessError|distutils.errors.PreprocessError|
distutils.command.register.PyPIRCCommand|distutils.config.PyPIRCCommand|
distutils.command.register.UnknownFileError|distutils.errors.UnknownFileError|
distutils.command.register.register|distutils.config.PyPIRCCommand|_set_config boolean_options build_post_data check_metadata classifiers description finalize_options has_config initialize_options list_classifiers password post_to_server realm repository restructuredtext run send_metadata strict sub_commands user_options username verify_metadata
distutils.command.sdist.Command|distutils.cmd.Command|
distutils.command.sdist.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.sdist.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.command.sdist.FileList|distutils.filelist.FileList|
distutils.command.sdist.TextFile|distutils.text_file.TextFile|
distutils.command.sdist.sdist|distutils.cmd.Command|READMES _add_defaults_c_libs _add_defaults_data_files _add_defaults_ext _add_defaults_optional _add_defaults_python _add_defaults_scripts _add_defaults_standards _cs_path_exists _manifest_is_not_generated add_defaults archive_files boolean_options check_metadata checking_metadata description dist_dir filelist finalize_options force_manifest formats get_archive_files get_file_list group help_options initialize_options keep_temp make_distribution make_release_tree manifest manifest_only metadata_check negative_opt owner prune prune_file_list read_manifest read_template run sub_commands template use_defaults user_options write_manifest
distutils.command.upload.DistutilsError|distutils.errors.DistutilsError|
distutils.command.upload.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.command.upload.HTTPError|urllib.error.HTTPError|
distutils.command.upload.PyPIRCCommand|distutils.config.PyPIRCCommand|
distutils.command.upload.Request|urllib.request.Request|
distutils.command.upload.upload|distutils.config.PyPIRCCommand|boolean_options description finalize_options identity initialize_options password realm repository run show_response sign upload_file user_options username
distutils.config.Command|distutils.cmd.Command|
distutils.config.PyPIRCCommand|distutils.cmd.Command|DEFAULT_REALM DEFAULT_REPOSITORY _get_rc_file _read_pypi_response _read_pypirc _store_pypirc boolean_options finalize_options initialize_options realm repository show_response user_options
distutils.config.RawConfigParser|configparser.RawConfigParser|
distutils.core.CCompilerError|distutils.errors.CCompilerError|
distutils.core.Command|distutils.cmd.Command|
distutils.core.CompileError|distutils.errors.CompileError|
distutils.core.Distribution|distutils.dist.Distribution|
distutils.core.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.core.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.core.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.core.DistutilsError|distutils.errors.DistutilsError|
distutils.core.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.core.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.core.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.core.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.core.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.core.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.core.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.core.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.core.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.core.Extension|distutils.extension.Extension|
distutils.core.LibError|distutils.errors.LibError|
distutils.core.LinkError|distutils.errors.LinkError|
distutils.core.PreprocessError|distutils.errors.PreprocessError|
distutils.core.PyPIRCCommand|distutils.config.PyPIRCCommand|
distutils.core.UnknownFileError|distutils.errors.UnknownFileError|
distutils.cygwinccompiler.CCompilerError|distutils.errors.CCompilerError|
distutils.cygwinccompiler.CompileError|distutils.errors.CompileError|
distutils.cygwinccompiler.CygwinCCompiler|distutils.unixccompiler.UnixCCompiler|_compile compiler_type dll_libraries dllwrap_version exe_extension gcc_version ld_version link linker_dll obj_extension object_filenames shared_lib_extension shared_lib_format static_lib_extension static_lib_format
distutils.cygwinccompiler.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.cygwinccompiler.LooseVersion|distutils.version.LooseVersion|
distutils.cygwinccompiler.Mingw32CCompiler|distutils.cygwinccompiler.CygwinCCompiler|compiler_type dll_libraries
distutils.cygwinccompiler.Popen|subprocess.Popen|
distutils.cygwinccompiler.UnixCCompiler|distutils.unixccompiler.UnixCCompiler|
distutils.cygwinccompiler.UnknownFileError|distutils.errors.UnknownFileError|
distutils.dep_util.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.dir_util.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.dir_util.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.dist.CCompilerError|distutils.errors.CCompilerError|
distutils.dist.CompileError|distutils.errors.CompileError|
distutils.dist.DistributionMetadata|builtins.object|_METHOD_BASENAMES _write_list author author_email classifiers description download_url get_author get_author_email get_classifiers get_contact get_contact_email get_description get_download_url get_fullname get_keywords get_licence get_license get_long_description get_maintainer get_maintainer_email get_name get_obsoletes get_platforms get_provides get_requires get_url get_version keywords license long_description maintainer maintainer_email name obsoletes platforms provides read_pkg_file requires set_classifiers set_keywords set_obsoletes set_platforms set_provides set_requires url version write_pkg_file write_pkg_info
distutils.dist.Distribution|builtins.object|_get_toplevel_options _parse_command_opts _set_command_options _show_help announce cmdclass command_obj command_options command_packages commands common_usage data_files display_option_names display_options dist_files dry_run dump_option_dicts ext_modules ext_package extra_path finalize_options finalized find_config_files get_command_class get_command_list get_command_obj get_command_packages get_option_dict global_options handle_display_options has_c_libraries has_data_files has_ext_modules has_headers has_modules has_pure_modules has_scripts have_run headers help include_dirs is_pure libraries metadata negative_opt package_data package_dir packages parse_command_line parse_config_files password print_command_list print_commands py_modules reinitialize_command run_command run_commands script_args script_name scripts verbose want_user_cfg
distutils.dist.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.dist.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.dist.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.dist.DistutilsError|distutils.errors.DistutilsError|
distutils.dist.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.dist.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.dist.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.dist.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.dist.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.dist.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.dist.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.dist.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.dist.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.dist.FancyGetopt|distutils.fancy_getopt.FancyGetopt|
distutils.dist.LibError|distutils.errors.LibError|
distutils.dist.LinkError|distutils.errors.LinkError|
distutils.dist.PreprocessError|distutils.errors.PreprocessError|
distutils.dist.UnknownFileError|distutils.errors.UnknownFileError|
distutils.errors.CCompilerError|builtins.Exception|
distutils.errors.CompileError|distutils.errors.CCompilerError|
distutils.errors.DistutilsArgError|distutils.errors.DistutilsError|
distutils.errors.DistutilsByteCompileError|distutils.errors.DistutilsError|
distutils.errors.DistutilsClassError|distutils.errors.DistutilsError|
distutils.errors.DistutilsError|builtins.Exception|
distutils.errors.DistutilsExecError|distutils.errors.DistutilsError|
distutils.errors.DistutilsFileError|distutils.errors.DistutilsError|
distutils.errors.DistutilsGetoptError|distutils.errors.DistutilsError|
distutils.errors.DistutilsInternalError|distutils.errors.DistutilsError|
distutils.errors.DistutilsModuleError|distutils.errors.DistutilsError|
distutils.errors.DistutilsOptionError|distutils.errors.DistutilsError|
distutils.errors.DistutilsPlatformError|distutils.errors.DistutilsError|
distutils.errors.DistutilsSetupError|distutils.errors.DistutilsError|
distutils.errors.DistutilsTemplateError|distutils.errors.DistutilsError|
distutils.errors.LibError|distutils.errors.CCompilerError|
distutils.errors.LinkError|distutils.errors.CCompilerError|
distutils.errors.PreprocessError|distutils.errors.CCompilerError|
distutils.errors.UnknownFileError|distutils.errors.CCompilerError|
distutils.extension.Extension|builtins.object|define_macros depends export_symbols extra_compile_args extra_link_args extra_objects include_dirs language libraries library_dirs name optional runtime_library_dirs sources swig_opts undef_macros
distutils.fancy_getopt.CCompilerError|distutils.errors.CCompilerError|
distutils.fancy_getopt.CompileError|distutils.errors.CompileError|
distutils.fancy_getopt.DistutilsArgError|distutils.errors.DistutilsArgError|
distutils.fancy_getopt.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.fancy_getopt.DistutilsClassError|distutils.errors.DistutilsClassError|
distutils.fancy_getopt.DistutilsError|distutils.errors.DistutilsError|
distutils.fancy_getopt.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.fancy_getopt.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.fancy_getopt.DistutilsGetoptError|distutils.errors.DistutilsGetoptError|
distutils.fancy_getopt.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.fancy_getopt.DistutilsModuleError|distutils.errors.DistutilsModuleError|
distutils.fancy_getopt.DistutilsOptionError|distutils.errors.DistutilsOptionError|
distutils.fancy_getopt.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.fancy_getopt.DistutilsSetupError|distutils.errors.DistutilsSetupError|
distutils.fancy_getopt.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.fancy_getopt.FancyGetopt|builtins.object|_build_index _check_alias_dict _grok_option_table add_option alias attr_name generate_help get_attr_name get_option_order getopt has_option long_opts negative_alias option_index option_order option_table print_help repeat set_aliases set_negative_aliases set_option_table short2long short_opts takes_arg
distutils.fancy_getopt.LibError|distutils.errors.LibError|
distutils.fancy_getopt.LinkError|distutils.errors.LinkError|
distutils.fancy_getopt.OptionDummy|builtins.object|
distutils.fancy_getopt.PreprocessError|distutils.errors.PreprocessError|
distutils.fancy_getopt.UnknownFileError|distutils.errors.UnknownFileError|
distutils.file_util.DistutilsFileError|distutils.errors.DistutilsFileError|
distutils.filelist.DistutilsInternalError|distutils.errors.DistutilsInternalError|
distutils.filelist.DistutilsTemplateError|distutils.errors.DistutilsTemplateError|
distutils.filelist.FileList|builtins.object|_parse_template_line allfiles append debug_print exclude_pattern extend files findall include_pattern process_template_line remove_duplicates set_allfiles sort
distutils.log.Log|builtins.object|_log debug error fatal info log threshold warn
distutils.msvccompiler.CCompiler|distutils.ccompiler.CCompiler|
distutils.msvccompiler.CompileError|distutils.errors.CompileError|
distutils.msvccompiler.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.msvccompiler.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.msvccompiler.LibError|distutils.errors.LibError|
distutils.msvccompiler.LinkError|distutils.errors.LinkError|
distutils.msvccompiler.MSVCCompiler|distutils.ccompiler.CCompiler|_MSVCCompiler__arch _MSVCCompiler__macros _MSVCCompiler__paths _MSVCCompiler__product _MSVCCompiler__root _MSVCCompiler__version _c_extensions _cpp_extensions _mc_extensions _rc_extensions cc compile compile_options compile_options_debug compiler_type create_static_lib exe_extension executables find_exe find_library_file get_msvc_paths initialize initialized ldflags_shared ldflags_shared_debug ldflags_static lib library_dir_option library_option link linker mc obj_extension object_filenames preprocess_options rc res_extension runtime_library_dir_option set_path_env_var shared_lib_extension shared_lib_format src_extensions static_lib_extension static_lib_format
distutils.msvccompiler.MacroExpander|builtins.object|load_macros macros set_macro sub
distutils.spawn.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.spawn.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.sysconfig.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.sysconfig.partial|functools.partial|
distutils.text_file.TextFile|builtins.object|close current_line default_options error file filename gen_error linebuf open readline readlines unreadline warn
distutils.unixccompiler.CCompiler|distutils.ccompiler.CCompiler|
distutils.unixccompiler.CompileError|distutils.errors.CompileError|
distutils.unixccompiler.DistutilsExecError|distutils.errors.DistutilsExecError|
distutils.unixccompiler.LibError|distutils.errors.LibError|
distutils.unixccompiler.LinkError|distutils.errors.LinkError|
distutils.unixccompiler.UnixCCompiler|distutils.ccompiler.CCompiler|_compile _is_gcc compiler_type create_static_lib dylib_lib_extension dylib_lib_format executables find_library_file library_dir_option library_option link obj_extension preprocess runtime_library_dir_option shared_lib_extension shared_lib_format src_extensions static_lib_extension static_lib_format xcode_stub_lib_extension xcode_stub_lib_format
distutils.util.DistutilsByteCompileError|distutils.errors.DistutilsByteCompileError|
distutils.util.DistutilsPlatformError|distutils.errors.DistutilsPlatformError|
distutils.util.Mixin2to3|builtins.object|explicit fixer_names options run_2to3
distutils.version.LooseVersion|distutils.version.Version|_cmp component_re parse version vstring
distutils.version.StrictVersion|distutils.version.Version|_cmp parse prerelease version version_re
distutils.version.Version|builtins.object|
distutils.versionpredicate.VersionPredicate|builtins.object|name pred satisfied_by
doctest.ANSIColors|_colorize.ANSIColors|
doctest.DebugRunner|doctest.DocTestRunner|report_failure report_unexpected_exception run
doctest.DocFileCase|doctest.DocTestCase|_classSetupFailed _class_cleanups format_failure id
doctest.DocTestCase|unittest.case.TestCase|DIVIDER _classSetupFailed _class_cleanups _dt_checker _dt_globs _dt_optionflags _dt_setUp _dt_tearDown _dt_test debug format_failure id runTest setUp shortDescription stdout tearDown
doctest.DocTestFailure|builtins.Exception|example got test
doctest.DocTestFinder|builtins.object|_exclude_empty _find _find_lineno _from_module _get_test _is_routine _parser _recurse _verbose find
doctest.DocTestParser|builtins.object|_EXAMPLE_RE _EXCEPTION_RE _INDENT_RE _IS_BLANK_OR_COMMENT _OPTION_DIRECTIVE_RE _check_prefix _check_prompt_blank _find_options _min_indent _parse_example get_doctest get_examples parse
doctest.DocTestRunner|builtins.object|DIVIDER _ _DocTestRunner__LINECACHE_FILENAME_RE _DocTestRunner__patched_linecache_getlines _DocTestRunner__record_outcome _DocTestRunner__run _checker _failure_header _fakeout _name2ft _stats _verbose can_colorize debugger displayhook failures getlines merge optionflags original_optionflags report_failure report_start report_success report_unexpected_exception run save_linecache_getlines set_trace skips stdout summarize test tries
doctest.DocTest|builtins.object|docstring examples filename globs lineno name
doctest.Example|builtins.object|exc_msg indent lineno options source want
doctest.IncrementalNewlineDecoder|_io.IncrementalNewlineDecoder|
doctest.OutputChecker|builtins.object|_do_a_fancy_diff _toAscii check_output output_difference
doctest.SkipDocTestCase|doctest.DocTestCase|_classSetupFailed _class_cleanups module setUp shortDescription test_skip
doctest.StringIO|_io.StringIO|
doctest.TestResults|builtins.tuple doctest.TestResults|_asdict _field_defaults _fields _make _replace attempted failed
doctest.UnexpectedException|builtins.Exception|example exc_info test
email._policybase.Compat32|email._policybase.Policy|_abc_impl _fold _sanitize_header fold fold_binary header_fetch_parse header_source_parse header_store_parse mangle_from_
email._policybase.Policy|email._policybase._PolicyBase|_abc_impl cte_type fold fold_binary handle_defect header_fetch_parse header_max_count header_source_parse header_store_parse linesep mangle_from_ max_line_length message_factory raise_on_defect register_defect verify_generated_headers
email._policybase._PolicyBase|builtins.object|clone
email.charset.Charset|builtins.object|_get_encoder body_encode body_encoding get_body_encoding get_output_charset header_encode header_encode_lines header_encoding input_charset input_codec output_charset output_codec
email.charset.partial|functools.partial|
email.contentmanager.ContentManager|builtins.object|_find_set_handler add_get_handler add_set_handler get_content get_handlers set_content set_handlers
email.contentmanager.typ|builtins.memoryview|
email.errors.BoundaryError|email.errors.MessageParseError|
email.errors.CharsetError|email.errors.MessageError|
email.errors.CloseBoundaryNotFoundDefect|email.errors.MessageDefect|
email.errors.FirstHeaderLineIsContinuationDefect|email.errors.MessageDefect|
email.errors.HeaderDefect|email.errors.MessageDefect|
email.errors.HeaderMissingRequiredValue|email.errors.HeaderDefect|
email.errors.HeaderParseError|email.errors.MessageParseError|
email.errors.HeaderWriteError|email.errors.MessageError|
email.errors.InvalidBase64CharactersDefect|email.errors.MessageDefect|
email.errors.InvalidBase64LengthDefect|email.errors.MessageDefect|
email.errors.InvalidBase64PaddingDefect|email.errors.MessageDefect|
email.errors.InvalidDateDefect|email.errors.HeaderDefect|
email.errors.InvalidHeaderDefect|email.errors.HeaderDefect|
email.errors.InvalidMultipartContentTransferEncodingDefect|email.errors.MessageDefect|
email.errors.MalformedHeaderDefect|email.errors.MissingHeaderBodySeparatorDefect|
email.errors.MessageDefect|builtins.ValueError|line
email.errors.MessageError|builtins.Exception|
email.errors.MessageParseError|email.errors.MessageError|
email.errors.MisplacedEnvelopeHeaderDefect|email.errors.MessageDefect|
email.errors.MissingHeaderBodySeparatorDefect|email.errors.MessageDefect|
email.errors.MultipartConversionError|builtins.TypeError email.errors.MessageError|
email.errors.MultipartInvariantViolationDefect|email.errors.MessageDefect|
email.errors.NoBoundaryInMultipartDefect|email.errors.MessageDefect|
email.errors.NonASCIILocalPartDefect|email.errors.HeaderDefect|
email.errors.NonPrintableDefect|email.errors.HeaderDefect|non_printables
email.errors.ObsoleteHeaderDefect|email.errors.HeaderDefect|
email.errors.StartBoundaryNotFoundDefect|email.errors.MessageDefect|
email.errors.UndecodableBytesDefect|email.errors.MessageDefect|
email.feedparser.BufferedSubFile|builtins.object|_closed _eofstack _lines _partial close pop_eof_matcher push push_eof_matcher pushlines readline unreadline
email.feedparser.BytesFeedParser|email.feedparser.FeedParser|feed
email.feedparser.FeedParser|builtins.object|_call_parse _cur _factory _headersonly _input _last _msgstack _new_message _old_style_factory _parse _parse_headers _parsegen _payload _pop_message _set_headersonly close epilogue feed policy preamble
email.feedparser.StringIO|_io.StringIO|
email.feedparser.deque|collections.deque|
email.generator.BytesGenerator|email.generator.Generator|_compile_re _encode _handle_text _new_buffer _payload _writeBody _write_headers write
email.generator.BytesIO|_io.BytesIO|
email.generator.DecodedGenerator|email.generator.Generator|_dispatch _fmt
email.generator.Generator|builtins.object|_EMPTY _NL _compile_re _dispatch _encode _encoded_EMPTY _encoded_NL _fp _handle_message _handle_message_delivery_status _handle_multipart _handle_multipart_signed _handle_text _make_boundary _mangle_from_ _munge_cte _new_buffer _write _writeBody _write_headers _write_lines clone flatten maxheaderlen policy write
email.generator.HeaderWriteError|email.errors.HeaderWriteError|
email.generator.StringIO|_io.StringIO|
email.header.Charset|email.charset.Charset|
email.header.HeaderParseError|email.errors.HeaderParseError|
email.header.Header|builtins.object|_charset _chunks _continuation_ws _headerlen _maxlinelen _nonctext _normalize append encode
email.headerregistry.AddressHeader|builtins.object|_addresses _groups addresses groups init max_count parse value_parser
email.headerregistry.Address|builtins.object|_display_name _domain _username addr_spec display_name domain username
email.headerregistry.BaseHeader|builtins.str|_defects _name _parse_tree _reconstruct defects fold init name
email.headerregistry.ContentDispositionHeader|email.headerregistry.ParameterizedMIMEHeader|_content_disposition content_disposition init value_parser
email.headerregistry.ContentTransferEncodingHeader|builtins.object|_cte cte init max_count parse value_parser
email.headerregistry.ContentTypeHeader|email.headerregistry.ParameterizedMIMEHeader|_maintype _subtype content_type init maintype subtype value_parser
email.headerregistry.DateHeader|builtins.object|_datetime datetime init max_count parse value_parser
email.headerregistry.Group|builtins.object|_addresses _display_name addresses display_name
email.headerregistry.HeaderRegistry|builtins.object|base_class default_class map_to_type registry
email.headerregistry.MIMEVersionHeader|builtins.object|_major _minor _version init major max_count minor parse value_parser version
email.headerregistry.MappingProxyType|builtins.mappingproxy|
email.headerregistry.MessageIDHeader|builtins.object|max_count parse value_parser
email.headerregistry.ParameterizedMIMEHeader|builtins.object|_params init max_count params parse
email.headerregistry.SingleAddressHeader|email.headerregistry.AddressHeader|address
email.headerregistry.UniqueAddressHeader|email.headerregistry.AddressHeader|max_count
email.headerregistry.UniqueDateHeader|email.headerregistry.DateHeader|max_count
email.headerregistry.UniqueSingleAddressHeader|email.headerregistry.SingleAddressHeader|max_count
email.headerregistry.UniqueUnstructuredHeader|email.headerregistry.UnstructuredHeader|max_count
email.headerregistry.UnstructuredHeader|builtins.object|max_count parse value_parser
email.iterators.StringIO|_io.StringIO|
email.message.BytesIO|_io.BytesIO|
email.message.Charset|email.charset.Charset|
email.message.EmailMessage|email.message.MIMEPart|set_content
email.message.MIMEPart|email.message.Message|_add_multipart _body_types _find_body _headers _make_multipart _payload add_alternative add_attachment add_related as_string clear clear_content get_body get_content is_attachment iter_attachments iter_parts make_alternative make_mixed make_related set_content
email.message.Message|builtins.object|_charset _default_type _get_params_preserve _headers _payload _unixfrom add_header as_bytes as_string attach defects del_param epilogue get get_all get_boundary get_charset get_charsets get_content_charset get_content_disposition get_content_maintype get_content_subtype get_content_type get_default_type get_filename get_param get_params get_payload get_unixfrom is_multipart items keys policy preamble raw_items replace_header set_boundary set_charset set_default_type set_param set_payload set_raw set_type set_unixfrom values walk
email.message.Policy|email._policybase.Policy|
email.message.StringIO|_io.StringIO|
email.mime.application.MIMEApplication|email.mime.nonmultipart.MIMENonMultipart|
email.mime.application.MIMENonMultipart|email.mime.nonmultipart.MIMENonMultipart|
email.mime.audio.BytesIO|_io.BytesIO|
email.mime.audio.MIMEAudio|email.mime.nonmultipart.MIMENonMultipart|
email.mime.audio.MIMENonMultipart|email.mime.nonmultipart.MIMENonMultipart|
email.mime.base.MIMEBase|email.message.Message|
email.mime.image.MIMEImage|email.mime.nonmultipart.MIMENonMultipart|
email.mime.image.MIMENonMultipart|email.mime.nonmultipart.MIMENonMultipart|
email.mime.message.MIMEMessage|email.mime.nonmultipart.MIMENonMultipart|
email.mime.message.MIMENonMultipart|email.mime.nonmultipart.MIMENonMultipart|
email.mime.multipart.MIMEBase|email.mime.base.MIMEBase|
email.mime.multipart.MIMEMultipart|email.mime.base.MIMEBase|_payload
email.mime.nonmultipart.MIMEBase|email.mime.base.MIMEBase|
email.mime.nonmultipart.MIMENonMultipart|email.mime.base.MIMEBase|attach
email.mime.text.Charset|email.charset.Charset|
email.mime.text.MIMENonMultipart|email.mime.nonmultipart.MIMENonMultipart|
email.mime.text.MIMEText|email.mime.nonmultipart.MIMENonMultipart|
email.parser.BytesFeedParser|email.feedparser.BytesFeedParser|
email.parser.BytesHeaderParser|email.parser.BytesParser|parse parsebytes
email.parser.BytesParser|builtins.object|parse parsebytes parser
email.parser.FeedParser|email.feedparser.FeedParser|
email.parser.HeaderParser|email.parser.Parser|parse parsestr
email.parser.Parser|builtins.object|_class parse parsestr policy
email.parser.StringIO|_io.StringIO|
email.parser.TextIOWrapper|_io.TextIOWrapper|
email.policy.Compat32|email._policybase.Compat32|
email.policy.EmailMessage|email.message.EmailMessage|
email.policy.EmailPolicy|email._policybase.Policy|_abc_impl _fold content_manager fold fold_binary header_factory header_fetch_parse header_max_count header_source_parse header_store_parse message_factory refold_source utf8
email.policy.HeaderRegistry|email.headerregistry.HeaderRegistry|
email.policy.Policy|email._policybase.Policy|
email.utils.Charset|email.charset.Charset|
encodings.CodecRegistryError|builtins.LookupError builtins.SystemError|
encodings.ascii.Codec|codecs.Codec|decode encode
encodings.ascii.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.ascii.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.ascii.StreamConverter|encodings.ascii.StreamReader encodings.ascii.StreamWriter|decode encode
encodings.ascii.StreamReader|codecs.StreamReader encodings.ascii.Codec|
encodings.ascii.StreamWriter|codecs.StreamWriter encodings.ascii.Codec|
encodings.base64_codec.Codec|codecs.Codec|decode encode
encodings.base64_codec.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.base64_codec.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.base64_codec.StreamReader|codecs.StreamReader encodings.base64_codec.Codec|charbuffertype
encodings.base64_codec.StreamWriter|codecs.StreamWriter encodings.base64_codec.Codec|charbuffertype
encodings.big5.Codec|codecs.Codec|decode encode
encodings.big5.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.big5.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.big5.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.big5.Codec|codec
encodings.big5.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.big5.Codec|codec
encodings.big5hkscs.Codec|codecs.Codec|decode encode
encodings.big5hkscs.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.big5hkscs.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.big5hkscs.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.big5hkscs.Codec|codec
encodings.big5hkscs.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.big5hkscs.Codec|codec
encodings.bz2_codec.Codec|codecs.Codec|decode encode
encodings.bz2_codec.IncrementalDecoder|codecs.IncrementalDecoder|decode decompressobj errors reset
encodings.bz2_codec.IncrementalEncoder|codecs.IncrementalEncoder|compressobj encode errors reset
encodings.bz2_codec.StreamReader|codecs.StreamReader encodings.bz2_codec.Codec|charbuffertype
encodings.bz2_codec.StreamWriter|codecs.StreamWriter encodings.bz2_codec.Codec|charbuffertype
encodings.charmap.Codec|codecs.Codec|decode encode
encodings.charmap.IncrementalDecoder|codecs.IncrementalDecoder|decode mapping
encodings.charmap.IncrementalEncoder|codecs.IncrementalEncoder|encode mapping
encodings.charmap.StreamReader|codecs.StreamReader encodings.charmap.Codec|decode mapping
encodings.charmap.StreamWriter|codecs.StreamWriter encodings.charmap.Codec|encode mapping
encodings.cp037.Codec|codecs.Codec|decode encode
encodings.cp037.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp037.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp037.StreamReader|codecs.StreamReader encodings.cp037.Codec|
encodings.cp037.StreamWriter|codecs.StreamWriter encodings.cp037.Codec|
encodings.cp1006.Codec|codecs.Codec|decode encode
encodings.cp1006.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1006.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1006.StreamReader|codecs.StreamReader encodings.cp1006.Codec|
encodings.cp1006.StreamWriter|codecs.StreamWriter encodings.cp1006.Codec|
encodings.cp1026.Codec|codecs.Codec|decode encode
encodings.cp1026.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1026.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1026.StreamReader|codecs.StreamReader encodings.cp1026.Codec|
encodings.cp1026.StreamWriter|codecs.StreamWriter encodings.cp1026.Codec|
encodings.cp1125.Codec|codecs.Codec|decode encode
encodings.cp1125.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1125.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1125.StreamReader|codecs.StreamReader encodings.cp1125.Codec|
encodings.cp1125.StreamWriter|codecs.StreamWriter encodings.cp1125.Codec|
encodings.cp1140.Codec|codecs.Codec|decode encode
encodings.cp1140.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1140.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1140.StreamReader|codecs.StreamReader encodings.cp1140.Codec|
encodings.cp1140.StreamWriter|codecs.StreamWriter encodings.cp1140.Codec|
encodings.cp1250.Codec|codecs.Codec|decode encode
encodings.cp1250.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1250.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1250.StreamReader|codecs.StreamReader encodings.cp1250.Codec|
encodings.cp1250.StreamWriter|codecs.StreamWriter encodings.cp1250.Codec|
encodings.cp1251.Codec|codecs.Codec|decode encode
encodings.cp1251.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1251.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1251.StreamReader|codecs.StreamReader encodings.cp1251.Codec|
encodings.cp1251.StreamWriter|codecs.StreamWriter encodings.cp1251.Codec|
encodings.cp1252.Codec|codecs.Codec|decode encode
encodings.cp1252.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1252.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1252.StreamReader|codecs.StreamReader encodings.cp1252.Codec|
encodings.cp1252.StreamWriter|codecs.StreamWriter encodings.cp1252.Codec|
encodings.cp1253.Codec|codecs.Codec|decode encode
encodings.cp1253.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1253.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1253.StreamReader|codecs.StreamReader encodings.cp1253.Codec|
encodings.cp1253.StreamWriter|codecs.StreamWriter encodings.cp1253.Codec|
encodings.cp1254.Codec|codecs.Codec|decode encode
encodings.cp1254.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1254.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1254.StreamReader|codecs.StreamReader encodings.cp1254.Codec|
encodings.cp1254.StreamWriter|codecs.StreamWriter encodings.cp1254.Codec|
encodings.cp1255.Codec|codecs.Codec|decode encode
encodings.cp1255.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1255.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1255.StreamReader|codecs.StreamReader encodings.cp1255.Codec|
encodings.cp1255.StreamWriter|codecs.StreamWriter encodings.cp1255.Codec|
encodings.cp1256.Codec|codecs.Codec|decode encode
encodings.cp1256.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1256.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1256.StreamReader|codecs.StreamReader encodings.cp1256.Codec|
encodings.cp1256.StreamWriter|codecs.StreamWriter encodings.cp1256.Codec|
encodings.cp1257.Codec|codecs.Codec|decode encode
encodings.cp1257.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1257.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1257.StreamReader|codecs.StreamReader encodings.cp1257.Codec|
encodings.cp1257.StreamWriter|codecs.StreamWriter encodings.cp1257.Codec|
encodings.cp1258.Codec|codecs.Codec|decode encode
encodings.cp1258.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp1258.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp1258.StreamReader|codecs.StreamReader encodings.cp1258.Codec|
encodings.cp1258.StreamWriter|codecs.StreamWriter encodings.cp1258.Codec|
encodings.cp273.Codec|codecs.Codec|decode encode
encodings.cp273.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp273.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp273.StreamReader|codecs.StreamReader encodings.cp273.Codec|
encodings.cp273.StreamWriter|codecs.StreamWriter encodings.cp273.Codec|
encodings.cp424.Codec|codecs.Codec|decode encode
encodings.cp424.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp424.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp424.StreamReader|codecs.StreamReader encodings.cp424.Codec|
encodings.cp424.StreamWriter|codecs.StreamWriter encodings.cp424.Codec|
encodings.cp437.Codec|codecs.Codec|decode encode
encodings.cp437.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp437.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp437.StreamReader|codecs.StreamReader encodings.cp437.Codec|
encodings.cp437.StreamWriter|codecs.StreamWriter encodings.cp437.Codec|
encodings.cp500.Codec|codecs.Codec|decode encode
encodings.cp500.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp500.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp500.StreamReader|codecs.StreamReader encodings.cp500.Codec|
encodings.cp500.StreamWriter|codecs.StreamWriter encodings.cp500.Codec|
encodings.cp720.Codec|codecs.Codec|decode encode
encodings.cp720.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp720.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp720.StreamReader|codecs.StreamReader encodings.cp720.Codec|
encodings.cp720.StreamWriter|codecs.StreamWriter encodings.cp720.Codec|
encodings.cp737.Codec|codecs.Codec|decode encode
encodings.cp737.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp737.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp737.StreamReader|codecs.StreamReader encodings.cp737.Codec|
encodings.cp737.StreamWriter|codecs.StreamWriter encodings.cp737.Codec|
encodings.cp775.Codec|codecs.Codec|decode encode
encodings.cp775.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp775.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp775.StreamReader|codecs.StreamReader encodings.cp775.Codec|
encodings.cp775.StreamWriter|codecs.StreamWriter encodings.cp775.Codec|
encodings.cp850.Codec|codecs.Codec|decode encode
encodings.cp850.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp850.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp850.StreamReader|codecs.StreamReader encodings.cp850.Codec|
encodings.cp850.StreamWriter|codecs.StreamWriter encodings.cp850.Codec|
encodings.cp852.Codec|codecs.Codec|decode encode
encodings.cp852.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp852.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp852.StreamReader|codecs.StreamReader encodings.cp852.Codec|
encodings.cp852.StreamWriter|codecs.StreamWriter encodings.cp852.Codec|
encodings.cp855.Codec|codecs.Codec|decode encode
encodings.cp855.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp855.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp855.StreamReader|codecs.StreamReader encodings.cp855.Codec|
encodings.cp855.StreamWriter|codecs.StreamWriter encodings.cp855.Codec|
encodings.cp856.Codec|codecs.Codec|decode encode
encodings.cp856.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp856.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp856.StreamReader|codecs.StreamReader encodings.cp856.Codec|
encodings.cp856.StreamWriter|codecs.StreamWriter encodings.cp856.Codec|
encodings.cp857.Codec|codecs.Codec|decode encode
encodings.cp857.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp857.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp857.StreamReader|codecs.StreamReader encodings.cp857.Codec|
encodings.cp857.StreamWriter|codecs.StreamWriter encodings.cp857.Codec|
encodings.cp858.Codec|codecs.Codec|decode encode
encodings.cp858.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp858.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp858.StreamReader|codecs.StreamReader encodings.cp858.Codec|
encodings.cp858.StreamWriter|codecs.StreamWriter encodings.cp858.Codec|
encodings.cp860.Codec|codecs.Codec|decode encode
encodings.cp860.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp860.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp860.StreamReader|codecs.StreamReader encodings.cp860.Codec|
encodings.cp860.StreamWriter|codecs.StreamWriter encodings.cp860.Codec|
encodings.cp861.Codec|codecs.Codec|decode encode
encodings.cp861.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp861.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp861.StreamReader|codecs.StreamReader encodings.cp861.Codec|
encodings.cp861.StreamWriter|codecs.StreamWriter encodings.cp861.Codec|
encodings.cp862.Codec|codecs.Codec|decode encode
encodings.cp862.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp862.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp862.StreamReader|codecs.StreamReader encodings.cp862.Codec|
encodings.cp862.StreamWriter|codecs.StreamWriter encodings.cp862.Codec|
encodings.cp863.Codec|codecs.Codec|decode encode
encodings.cp863.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp863.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp863.StreamReader|codecs.StreamReader encodings.cp863.Codec|
encodings.cp863.StreamWriter|codecs.StreamWriter encodings.cp863.Codec|
encodings.cp864.Codec|codecs.Codec|decode encode
encodings.cp864.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp864.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp864.StreamReader|codecs.StreamReader encodings.cp864.Codec|
encodings.cp864.StreamWriter|codecs.StreamWriter encodings.cp864.Codec|
encodings.cp865.Codec|codecs.Codec|decode encode
encodings.cp865.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp865.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp865.StreamReader|codecs.StreamReader encodings.cp865.Codec|
encodings.cp865.StreamWriter|codecs.StreamWriter encodings.cp865.Codec|
encodings.cp866.Codec|codecs.Codec|decode encode
encodings.cp866.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp866.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp866.StreamReader|codecs.StreamReader encodings.cp866.Codec|
encodings.cp866.StreamWriter|codecs.StreamWriter encodings.cp866.Codec|
encodings.cp869.Codec|codecs.Codec|decode encode
encodings.cp869.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp869.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp869.StreamReader|codecs.StreamReader encodings.cp869.Codec|
encodings.cp869.StreamWriter|codecs.StreamWriter encodings.cp869.Codec|
encodings.cp874.Codec|codecs.Codec|decode encode
encodings.cp874.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp874.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp874.StreamReader|codecs.StreamReader encodings.cp874.Codec|
encodings.cp874.StreamWriter|codecs.StreamWriter encodings.cp874.Codec|
encodings.cp875.Codec|codecs.Codec|decode encode
encodings.cp875.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.cp875.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.cp875.StreamReader|codecs.StreamReader encodings.cp875.Codec|
encodings.cp875.StreamWriter|codecs.StreamWriter encodings.cp875.Codec|
encodings.cp932.Codec|codecs.Codec|decode encode
encodings.cp932.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.cp932.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.cp932.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.cp932.Codec|codec
encodings.cp932.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.cp932.Codec|codec
encodings.cp949.Codec|codecs.Codec|decode encode
encodings.cp949.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.cp949.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.cp949.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.cp949.Codec|codec
encodings.cp949.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.cp949.Codec|codec
encodings.cp950.Codec|codecs.Codec|decode encode
encodings.cp950.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.cp950.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.cp950.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.cp950.Codec|codec
encodings.cp950.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.cp950.Codec|codec
encodings.euc_jis_2004.Codec|codecs.Codec|decode encode
encodings.euc_jis_2004.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.euc_jis_2004.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.euc_jis_2004.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.euc_jis_2004.Codec|codec
encodings.euc_jis_2004.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.euc_jis_2004.Codec|codec
encodings.euc_jisx0213.Codec|codecs.Codec|decode encode
encodings.euc_jisx0213.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.euc_jisx0213.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.euc_jisx0213.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.euc_jisx0213.Codec|codec
encodings.euc_jisx0213.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.euc_jisx0213.Codec|codec
encodings.euc_jp.Codec|codecs.Codec|decode encode
encodings.euc_jp.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.euc_jp.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.euc_jp.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.euc_jp.Codec|codec
encodings.euc_jp.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.euc_jp.Codec|codec
encodings.euc_kr.Codec|codecs.Codec|decode encode
encodings.euc_kr.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.euc_kr.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.euc_kr.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.euc_kr.Codec|codec
encodings.euc_kr.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.euc_kr.Codec|codec
encodings.gb18030.Codec|codecs.Codec|decode encode
encodings.gb18030.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.gb18030.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.gb18030.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.gb18030.Codec|codec
encodings.gb18030.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.gb18030.Codec|codec
encodings.gb2312.Codec|codecs.Codec|decode encode
encodings.gb2312.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.gb2312.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.gb2312.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.gb2312.Codec|codec
encodings.gb2312.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.gb2312.Codec|codec
encodings.gbk.Codec|codecs.Codec|decode encode
encodings.gbk.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.gbk.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.gbk.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.gbk.Codec|codec
encodings.gbk.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.gbk.Codec|codec
encodings.hex_codec.Codec|codecs.Codec|decode encode
encodings.hex_codec.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.hex_codec.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.hex_codec.StreamReader|codecs.StreamReader encodings.hex_codec.Codec|charbuffertype
encodings.hex_codec.StreamWriter|codecs.StreamWriter encodings.hex_codec.Codec|charbuffertype
encodings.hp_roman8.Codec|codecs.Codec|decode encode
encodings.hp_roman8.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.hp_roman8.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.hp_roman8.StreamReader|codecs.StreamReader encodings.hp_roman8.Codec|
encodings.hp_roman8.StreamWriter|codecs.StreamWriter encodings.hp_roman8.Codec|
encodings.hz.Codec|codecs.Codec|decode encode
encodings.hz.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.hz.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.hz.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.hz.Codec|codec
encodings.hz.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.hz.Codec|codec
encodings.idna.Codec|codecs.Codec|decode encode
encodings.idna.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.idna.IncrementalEncoder|codecs.BufferedIncrementalEncoder|_buffer_encode
encodings.idna.StreamReader|codecs.StreamReader encodings.idna.Codec|
encodings.idna.StreamWriter|codecs.StreamWriter encodings.idna.Codec|
encodings.iso2022_jp.Codec|codecs.Codec|decode encode
encodings.iso2022_jp.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.iso2022_jp.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.iso2022_jp.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.iso2022_jp.Codec|codec
encodings.iso2022_jp.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.iso2022_jp.Codec|codec
encodings.iso2022_jp_1.Codec|codecs.Codec|decode encode
encodings.iso2022_jp_1.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.iso2022_jp_1.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.iso2022_jp_1.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.iso2022_jp_1.Codec|codec
encodings.iso2022_jp_1.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.iso2022_jp_1.Codec|codec
encodings.iso2022_jp_2.Codec|codecs.Codec|decode encode
encodings.iso2022_jp_2.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.iso2022_jp_2.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.iso2022_jp_2.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.iso2022_jp_2.Codec|codec
encodings.iso2022_jp_2.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.iso2022_jp_2.Codec|codec
encodings.iso2022_jp_2004.Codec|codecs.Codec|decode encode
encodings.iso2022_jp_2004.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.iso2022_jp_2004.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.iso2022_jp_2004.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.iso2022_jp_2004.Codec|codec
encodings.iso2022_jp_2004.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.iso2022_jp_2004.Codec|codec
encodings.iso2022_jp_3.Codec|codecs.Codec|decode encode
encodings.iso2022_jp_3.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.iso2022_jp_3.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.iso2022_jp_3.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.iso2022_jp_3.Codec|codec
encodings.iso2022_jp_3.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.iso2022_jp_3.Codec|codec
encodings.iso2022_jp_ext.Codec|codecs.Codec|decode encode
encodings.iso2022_jp_ext.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.iso2022_jp_ext.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.iso2022_jp_ext.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.iso2022_jp_ext.Codec|codec
encodings.iso2022_jp_ext.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.iso2022_jp_ext.Codec|codec
encodings.iso2022_kr.Codec|codecs.Codec|decode encode
encodings.iso2022_kr.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.iso2022_kr.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.iso2022_kr.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.iso2022_kr.Codec|codec
encodings.iso2022_kr.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.iso2022_kr.Codec|codec
encodings.iso8859_1.Codec|codecs.Codec|decode encode
encodings.iso8859_1.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_1.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_1.StreamReader|codecs.StreamReader encodings.iso8859_1.Codec|
encodings.iso8859_1.StreamWriter|codecs.StreamWriter encodings.iso8859_1.Codec|
encodings.iso8859_10.Codec|codecs.Codec|decode encode
encodings.iso8859_10.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_10.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_10.StreamReader|codecs.StreamReader encodings.iso8859_10.Codec|
encodings.iso8859_10.StreamWriter|codecs.StreamWriter encodings.iso8859_10.Codec|
encodings.iso8859_11.Codec|codecs.Codec|decode encode
encodings.iso8859_11.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_11.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_11.StreamReader|codecs.StreamReader encodings.iso8859_11.Codec|
encodings.iso8859_11.StreamWriter|codecs.StreamWriter encodings.iso8859_11.Codec|
encodings.iso8859_13.Codec|codecs.Codec|decode encode
encodings.iso8859_13.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_13.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_13.StreamReader|codecs.StreamReader encodings.iso8859_13.Codec|
encodings.iso8859_13.StreamWriter|codecs.StreamWriter encodings.iso8859_13.Codec|
encodings.iso8859_14.Codec|codecs.Codec|decode encode
encodings.iso8859_14.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_14.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_14.StreamReader|codecs.StreamReader encodings.iso8859_14.Codec|
encodings.iso8859_14.StreamWriter|codecs.StreamWriter encodings.iso8859_14.Codec|
encodings.iso8859_15.Codec|codecs.Codec|decode encode
encodings.iso8859_15.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_15.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_15.StreamReader|codecs.StreamReader encodings.iso8859_15.Codec|
encodings.iso8859_15.StreamWriter|codecs.StreamWriter encodings.iso8859_15.Codec|
encodings.iso8859_16.Codec|codecs.Codec|decode encode
encodings.iso8859_16.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_16.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_16.StreamReader|codecs.StreamReader encodings.iso8859_16.Codec|
encodings.iso8859_16.StreamWriter|codecs.StreamWriter encodings.iso8859_16.Codec|
encodings.iso8859_2.Codec|codecs.Codec|decode encode
encodings.iso8859_2.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_2.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_2.StreamReader|codecs.StreamReader encodings.iso8859_2.Codec|
encodings.iso8859_2.StreamWriter|codecs.StreamWriter encodings.iso8859_2.Codec|
encodings.iso8859_3.Codec|codecs.Codec|decode encode
encodings.iso8859_3.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_3.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_3.StreamReader|codecs.StreamReader encodings.iso8859_3.Codec|
encodings.iso8859_3.StreamWriter|codecs.StreamWriter encodings.iso8859_3.Codec|
encodings.iso8859_4.Codec|codecs.Codec|decode encode
encodings.iso8859_4.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_4.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_4.StreamReader|codecs.StreamReader encodings.iso8859_4.Codec|
encodings.iso8859_4.StreamWriter|codecs.StreamWriter encodings.iso8859_4.Codec|
encodings.iso8859_5.Codec|codecs.Codec|decode encode
encodings.iso8859_5.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_5.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_5.StreamReader|codecs.StreamReader encodings.iso8859_5.Codec|
encodings.iso8859_5.StreamWriter|codecs.StreamWriter encodings.iso8859_5.Codec|
encodings.iso8859_6.Codec|codecs.Codec|decode encode
encodings.iso8859_6.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_6.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_6.StreamReader|codecs.StreamReader encodings.iso8859_6.Codec|
encodings.iso8859_6.StreamWriter|codecs.StreamWriter encodings.iso8859_6.Codec|
encodings.iso8859_7.Codec|codecs.Codec|decode encode
encodings.iso8859_7.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_7.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_7.StreamReader|codecs.StreamReader encodings.iso8859_7.Codec|
encodings.iso8859_7.StreamWriter|codecs.StreamWriter encodings.iso8859_7.Codec|
encodings.iso8859_8.Codec|codecs.Codec|decode encode
encodings.iso8859_8.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_8.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_8.StreamReader|codecs.StreamReader encodings.iso8859_8.Codec|
encodings.iso8859_8.StreamWriter|codecs.StreamWriter encodings.iso8859_8.Codec|
encodings.iso8859_9.Codec|codecs.Codec|decode encode
encodings.iso8859_9.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.iso8859_9.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.iso8859_9.StreamReader|codecs.StreamReader encodings.iso8859_9.Codec|
encodings.iso8859_9.StreamWriter|codecs.StreamWriter encodings.iso8859_9.Codec|
encodings.johab.Codec|codecs.Codec|decode encode
encodings.johab.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.johab.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.johab.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.johab.Codec|codec
encodings.johab.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.johab.Codec|codec
encodings.koi8_r.Codec|codecs.Codec|decode encode
encodings.koi8_r.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.koi8_r.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.koi8_r.StreamReader|codecs.StreamReader encodings.koi8_r.Codec|
encodings.koi8_r.StreamWriter|codecs.StreamWriter encodings.koi8_r.Codec|
encodings.koi8_t.Codec|codecs.Codec|decode encode
encodings.koi8_t.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.koi8_t.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.koi8_t.StreamReader|codecs.StreamReader encodings.koi8_t.Codec|
encodings.koi8_t.StreamWriter|codecs.StreamWriter encodings.koi8_t.Codec|
encodings.koi8_u.Codec|codecs.Codec|decode encode
encodings.koi8_u.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.koi8_u.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.koi8_u.StreamReader|codecs.StreamReader encodings.koi8_u.Codec|
encodings.koi8_u.StreamWriter|codecs.StreamWriter encodings.koi8_u.Codec|
encodings.kz1048.Codec|codecs.Codec|decode encode
encodings.kz1048.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.kz1048.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.kz1048.StreamReader|codecs.StreamReader encodings.kz1048.Codec|
encodings.kz1048.StreamWriter|codecs.StreamWriter encodings.kz1048.Codec|
encodings.latin_1.Codec|codecs.Codec|decode encode
encodings.latin_1.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.latin_1.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.latin_1.StreamConverter|encodings.latin_1.StreamReader encodings.latin_1.StreamWriter|decode encode
encodings.latin_1.StreamReader|codecs.StreamReader encodings.latin_1.Codec|
encodings.latin_1.StreamWriter|codecs.StreamWriter encodings.latin_1.Codec|
encodings.mac_arabic.Codec|codecs.Codec|decode encode
encodings.mac_arabic.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_arabic.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_arabic.StreamReader|codecs.StreamReader encodings.mac_arabic.Codec|
encodings.mac_arabic.StreamWriter|codecs.StreamWriter encodings.mac_arabic.Codec|
encodings.mac_croatian.Codec|codecs.Codec|decode encode
encodings.mac_croatian.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_croatian.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_croatian.StreamReader|codecs.StreamReader encodings.mac_croatian.Codec|
encodings.mac_croatian.StreamWriter|codecs.StreamWriter encodings.mac_croatian.Codec|
encodings.mac_cyrillic.Codec|codecs.Codec|decode encode
encodings.mac_cyrillic.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_cyrillic.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_cyrillic.StreamReader|codecs.StreamReader encodings.mac_cyrillic.Codec|
encodings.mac_cyrillic.StreamWriter|codecs.StreamWriter encodings.mac_cyrillic.Codec|
encodings.mac_farsi.Codec|codecs.Codec|decode encode
encodings.mac_farsi.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_farsi.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_farsi.StreamReader|codecs.StreamReader encodings.mac_farsi.Codec|
encodings.mac_farsi.StreamWriter|codecs.StreamWriter encodings.mac_farsi.Codec|
encodings.mac_greek.Codec|codecs.Codec|decode encode
encodings.mac_greek.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_greek.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_greek.StreamReader|codecs.StreamReader encodings.mac_greek.Codec|
encodings.mac_greek.StreamWriter|codecs.StreamWriter encodings.mac_greek.Codec|
encodings.mac_iceland.Codec|codecs.Codec|decode encode
encodings.mac_iceland.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_iceland.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_iceland.StreamReader|codecs.StreamReader encodings.mac_iceland.Codec|
encodings.mac_iceland.StreamWriter|codecs.StreamWriter encodings.mac_iceland.Codec|
encodings.mac_latin2.Codec|codecs.Codec|decode encode
encodings.mac_latin2.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_latin2.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_latin2.StreamReader|codecs.StreamReader encodings.mac_latin2.Codec|
encodings.mac_latin2.StreamWriter|codecs.StreamWriter encodings.mac_latin2.Codec|
encodings.mac_roman.Codec|codecs.Codec|decode encode
encodings.mac_roman.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_roman.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_roman.StreamReader|codecs.StreamReader encodings.mac_roman.Codec|
encodings.mac_roman.StreamWriter|codecs.StreamWriter encodings.mac_roman.Codec|
encodings.mac_romanian.Codec|codecs.Codec|decode encode
encodings.mac_romanian.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_romanian.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_romanian.StreamReader|codecs.StreamReader encodings.mac_romanian.Codec|
encodings.mac_romanian.StreamWriter|codecs.StreamWriter encodings.mac_romanian.Codec|
encodings.mac_turkish.Codec|codecs.Codec|decode encode
encodings.mac_turkish.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.mac_turkish.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.mac_turkish.StreamReader|codecs.StreamReader encodings.mac_turkish.Codec|
encodings.mac_turkish.StreamWriter|codecs.StreamWriter encodings.mac_turkish.Codec|
encodings.palmos.Codec|codecs.Codec|decode encode
encodings.palmos.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.palmos.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.palmos.StreamReader|codecs.StreamReader encodings.palmos.Codec|
encodings.palmos.StreamWriter|codecs.StreamWriter encodings.palmos.Codec|
encodings.ptcp154.Codec|codecs.Codec|decode encode
encodings.ptcp154.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.ptcp154.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.ptcp154.StreamReader|codecs.StreamReader encodings.ptcp154.Codec|
encodings.ptcp154.StreamWriter|codecs.StreamWriter encodings.ptcp154.Codec|
encodings.punycode.Codec|codecs.Codec|decode encode
encodings.punycode.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.punycode.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.punycode.StreamReader|codecs.StreamReader encodings.punycode.Codec|
encodings.punycode.StreamWriter|codecs.StreamWriter encodings.punycode.Codec|
encodings.quopri_codec.BytesIO|_io.BytesIO|
encodings.quopri_codec.Codec|codecs.Codec|decode encode
encodings.quopri_codec.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.quopri_codec.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.quopri_codec.StreamReader|codecs.StreamReader encodings.quopri_codec.Codec|charbuffertype
encodings.quopri_codec.StreamWriter|codecs.StreamWriter encodings.quopri_codec.Codec|charbuffertype
encodings.raw_unicode_escape.Codec|codecs.Codec|decode encode
encodings.raw_unicode_escape.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.raw_unicode_escape.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.raw_unicode_escape.StreamReader|codecs.StreamReader encodings.raw_unicode_escape.Codec|decode
encodings.raw_unicode_escape.StreamWriter|codecs.StreamWriter encodings.raw_unicode_escape.Codec|
encodings.rot_13.Codec|codecs.Codec|decode encode
encodings.rot_13.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.rot_13.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.rot_13.StreamReader|codecs.StreamReader encodings.rot_13.Codec|
encodings.rot_13.StreamWriter|codecs.StreamWriter encodings.rot_13.Codec|
encodings.shift_jis.Codec|codecs.Codec|decode encode
encodings.shift_jis.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.shift_jis.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.shift_jis.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.shift_jis.Codec|codec
encodings.shift_jis.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.shift_jis.Codec|codec
encodings.shift_jis_2004.Codec|codecs.Codec|decode encode
encodings.shift_jis_2004.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.shift_jis_2004.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.shift_jis_2004.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.shift_jis_2004.Codec|codec
encodings.shift_jis_2004.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.shift_jis_2004.Codec|codec
encodings.shift_jisx0213.Codec|codecs.Codec|decode encode
encodings.shift_jisx0213.IncrementalDecoder|_multibytecodec.MultibyteIncrementalDecoder codecs.IncrementalDecoder|codec
encodings.shift_jisx0213.IncrementalEncoder|_multibytecodec.MultibyteIncrementalEncoder codecs.IncrementalEncoder|codec
encodings.shift_jisx0213.StreamReader|_multibytecodec.MultibyteStreamReader codecs.StreamReader encodings.shift_jisx0213.Codec|codec
encodings.shift_jisx0213.StreamWriter|_multibytecodec.MultibyteStreamWriter codecs.StreamWriter encodings.shift_jisx0213.Codec|codec
encodings.tis_620.Codec|codecs.Codec|decode encode
encodings.tis_620.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.tis_620.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.tis_620.StreamReader|codecs.StreamReader encodings.tis_620.Codec|
encodings.tis_620.StreamWriter|codecs.StreamWriter encodings.tis_620.Codec|
encodings.undefined.Codec|codecs.Codec|decode encode
encodings.undefined.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.undefined.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.undefined.StreamReader|codecs.StreamReader encodings.undefined.Codec|
encodings.undefined.StreamWriter|codecs.StreamWriter encodings.undefined.Codec|
encodings.unicode_escape.Codec|codecs.Codec|decode encode
encodings.unicode_escape.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.unicode_escape.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.unicode_escape.StreamReader|codecs.StreamReader encodings.unicode_escape.Codec|decode
encodings.unicode_escape.StreamWriter|codecs.StreamWriter encodings.unicode_escape.Codec|
encodings.utf_16.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode decoder getstate reset setstate
encodings.utf_16.IncrementalEncoder|codecs.IncrementalEncoder|encode encoder getstate reset setstate
encodings.utf_16.StreamReader|codecs.StreamReader|decode reset
encodings.utf_16.StreamWriter|codecs.StreamWriter|encode encoder reset
encodings.utf_16_be.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.utf_16_be.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.utf_16_be.StreamReader|codecs.StreamReader|decode
encodings.utf_16_be.StreamWriter|codecs.StreamWriter|encode
encodings.utf_16_le.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.utf_16_le.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.utf_16_le.StreamReader|codecs.StreamReader|decode
encodings.utf_16_le.StreamWriter|codecs.StreamWriter|encode
encodings.utf_32.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode decoder getstate reset setstate
encodings.utf_32.IncrementalEncoder|codecs.IncrementalEncoder|encode encoder getstate reset setstate
encodings.utf_32.StreamReader|codecs.StreamReader|decode reset
encodings.utf_32.StreamWriter|codecs.StreamWriter|encode encoder reset
encodings.utf_32_be.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.utf_32_be.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.utf_32_be.StreamReader|codecs.StreamReader|decode
encodings.utf_32_be.StreamWriter|codecs.StreamWriter|encode
encodings.utf_32_le.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.utf_32_le.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.utf_32_le.StreamReader|codecs.StreamReader|decode
encodings.utf_32_le.StreamWriter|codecs.StreamWriter|encode
encodings.utf_7.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.utf_7.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.utf_7.StreamReader|codecs.StreamReader|decode
encodings.utf_7.StreamWriter|codecs.StreamWriter|encode
encodings.utf_8.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode
encodings.utf_8.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.utf_8.StreamReader|codecs.StreamReader|decode
encodings.utf_8.StreamWriter|codecs.StreamWriter|encode
encodings.utf_8_sig.IncrementalDecoder|codecs.BufferedIncrementalDecoder|_buffer_decode first getstate reset setstate
encodings.utf_8_sig.IncrementalEncoder|codecs.IncrementalEncoder|encode first getstate reset setstate
encodings.utf_8_sig.StreamReader|codecs.StreamReader|decode reset
encodings.utf_8_sig.StreamWriter|codecs.StreamWriter|encode reset
encodings.uu_codec.BytesIO|_io.BytesIO|
encodings.uu_codec.Codec|codecs.Codec|decode encode
encodings.uu_codec.IncrementalDecoder|codecs.IncrementalDecoder|decode
encodings.uu_codec.IncrementalEncoder|codecs.IncrementalEncoder|encode
encodings.uu_codec.StreamReader|codecs.StreamReader encodings.uu_codec.Codec|charbuffertype
encodings.uu_codec.StreamWriter|codecs.StreamWriter encodings.uu_codec.Codec|charbuffertype
encodings.zlib_codec.Codec|codecs.Codec|decode encode
encodings.zlib_codec.IncrementalDecoder|codecs.IncrementalDecoder|decode decompressobj errors reset
encodings.zlib_codec.IncrementalEncoder|codecs.IncrementalEncoder|compressobj encode errors reset
encodings.zlib_codec.StreamReader|codecs.StreamReader encodings.zlib_codec.Codec|charbuffertype
encodings.zlib_codec.StreamWriter|codecs.StreamWriter encodings.zlib_codec.Codec|charbuffertype
enum.DynamicClassAttribute|types.DynamicClassAttribute|
enum.EnumCheck|enum.StrEnum|CONTINUOUS NAMED_FLAGS UNIQUE _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
enum.EnumDict|builtins.dict|_auto_called _ignore _last_values _member_names member_names update value
enum.EnumMeta|builtins.type enum.EnumType|* _check_for_existing_members _convert_ _create_ _find_new_ _get_mixins_
enum.EnumType|builtins.type|* _add_member_ _attr_type _check_for_existing_members_ _cls_type _convert_ _create_ _del _find_data_repr_ _find_data_type_ _find_new_ _get _get_mixins_ _set fdel fget fset member
enum.Enum|builtins.object|_add_alias_ _add_value_alias_ _generate_next_value_ _member_map_ _member_names_ _member_type_ _missing_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_ name value
enum.FlagBoundary|enum.StrEnum|CONFORM EJECT KEEP STRICT _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_ _value_repr_
enum.Flag|enum.Enum|_all_bits_ _boundary_ _create_pseudo_member_ _flag_mask_ _generate_next_value_ _get_value _inverted_ _iter_member_ _iter_member_by_def_ _iter_member_by_value_ _member_map_ _member_names_ _member_type_ _missing_ _new_member_ _numeric_repr_ _singles_mask_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
enum.IntEnum|builtins.int enum.Enum enum.ReprEnum|_generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
enum.IntFlag|builtins.int enum.Flag enum.ReprEnum|_all_bits_ _boundary_ _create_pseudo_member_ _flag_mask_ _generate_next_value_ _inverted_ _member_map_ _member_names_ _member_type_ _missing_ _new_member_ _singles_mask_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
enum.MappingProxyType|builtins.mappingproxy|
enum.ReprEnum|enum.Enum|_generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
enum.StrEnum|builtins.str enum.ReprEnum|_generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_ _value_repr_
enum.auto|builtins.object|value
enum.member|builtins.object|value
enum.nonmember|builtins.object|value
enum.property|types.DynamicClassAttribute|_attr_type _cls_type clsname member name
enum.verify|builtins.object|checks
filecmp.GenericAlias|types.GenericAlias|
filecmp.dircmp|builtins.object|* common common_dirs common_files common_funny diff_files funny_files hide ignore left left_list left_only methodmap phase0 phase1 phase2 phase3 phase4 phase4_closure report report_full_closure report_partial_closure right right_list right_only same_files shallow subdirs
filecmp.filterfalse|itertools.filterfalse|
fileinput.FileInput|builtins.object|_backup _backupfilename _encoding _errors _file _filelineno _filename _files _inplace _isstdin _mode _openhook _output _readline _savestdout _startlineno _write_mode close filelineno filename fileno isfirstline isstdin lineno nextfile readline stdout
fileinput.GenericAlias|types.GenericAlias|
fractions.Decimal|decimal.Decimal|
fractions.Fraction|numbers.Rational|_abc_impl _add _denominator _div _divmod _floordiv _format_float_style _format_general _from_coprime_ints _mod _mul _numerator _operator_fallbacks _richcmp _sub as_integer_ratio denominator from_decimal from_float is_integer limit_denominator numerator
ftplib.Error|builtins.Exception|
ftplib.FTP_TLS|ftplib.FTP|_prot_p abort auth ccc certfile context file keyfile login ntransfercmd prot_c prot_p sock ssl_version
ftplib.FTP|builtins.object|abort acct af close connect cwd debug debugging delete dir encoding file getline getmultiline getresp getwelcome host lastresp login makepasv makeport maxline mkd mlsd nlst ntransfercmd passiveserver port putcmd putline pwd quit rename retrbinary retrlines rmd sanitize sendcmd sendeprt sendport set_debuglevel set_pasv size sock source_address storbinary storlines timeout transfercmd trust_server_pasv_ipv4_address voidcmd voidresp welcome
ftplib.error_perm|ftplib.Error|
ftplib.error_proto|ftplib.Error|
ftplib.error_reply|ftplib.Error|
ftplib.error_temp|ftplib.Error|
functools.GenericAlias|types.GenericAlias|
functools.RLock|_thread.RLock|
functools.cached_property|builtins.object|attrname func lock
functools.partialmethod|builtins.object|_make_unbound_method _partialmethod args func keywords
functools.partial|builtins.object|args func keywords
functools.singledispatchmethod|builtins.object|_method_cache dispatcher func register
getopt.GetoptError|builtins.Exception|msg opt
getopt.error|getopt.GetoptError|
getpass.GetPassWarning|builtins.UserWarning|
gettext.GNUTranslations|gettext.NullTranslations|BE_MAGIC CONTEXT LE_MAGIC VERSIONS _catalog _charset _get_versions _parse gettext lgettext lngettext ngettext npgettext pgettext plural
gettext.NullTranslations|builtins.object|_charset _fallback _info _output_charset _parse add_fallback charset gettext info install lgettext lngettext ngettext npgettext output_charset pgettext set_output_charset
graphlib.CycleError|builtins.ValueError|
graphlib.GenericAlias|types.GenericAlias|
graphlib.TopologicalSorter|builtins.object|_find_cycle _get_nodeinfo _nfinished _node2info _npassedout _ready_nodes add done get_ready is_active npredecessors prepare static_order
grp.struct_group|builtins.tuple|gr_gid gr_mem gr_name gr_passwd n_fields n_sequence_fields n_unnamed_fields
gzip.BadGzipFile|builtins.OSError|
gzip.GzipFile|_compression.BaseStream|_abc_impl _buffer _buffer_size _init_write _write_gzip_header _write_mtime _write_raw bufsize close closed compress crc filename fileno fileobj flush mode mtime myfileobj name offset peek read read1 readable readline rewind seek seekable size tell writable write writebuf
hashlib.blake2b|_blake2.blake2b|
hashlib.blake2s|_blake2.blake2s|
hmac.HMAC|builtins.object|_current _hmac _init_hmac _init_old _inner _outer block_size blocksize copy digest digest_size hexdigest name update
html.parser.HTMLParser|_markupbase.ParserBase|CDATA_CONTENT_ELEMENTS _HTMLParser__starttag_text cdata_elem check_for_whole_start_tag clear_cdata_mode close convert_charrefs feed get_starttag_text goahead handle_charref handle_comment handle_data handle_decl handle_endtag handle_entityref handle_pi handle_startendtag handle_starttag interesting lasttag parse_bogus_comment parse_endtag parse_html_declaration parse_pi parse_starttag rawdata reset set_cdata_mode unknown_decl
http.HTTPMethod|enum.StrEnum|CONNECT DELETE GET HEAD OPTIONS PATCH POST PUT TRACE _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_ _value_repr_ description
http.HTTPStatus|enum.IntEnum|ACCEPTED ALREADY_REPORTED BAD_GATEWAY BAD_REQUEST CONFLICT CONTENT_TOO_LARGE CONTINUE CREATED EARLY_HINTS EXPECTATION_FAILED FAILED_DEPENDENCY FORBIDDEN FOUND GATEWAY_TIMEOUT GONE HTTP_VERSION_NOT_SUPPORTED IM_A_TEAPOT IM_USED INSUFFICIENT_STORAGE INTERNAL_SERVER_ERROR LENGTH_REQUIRED LOCKED LOOP_DETECTED METHOD_NOT_ALLOWED MISDIRECTED_REQUEST MOVED_PERMANENTLY MULTIPLE_CHOICES MULTI_STATUS NETWORK_AUTHENTICATION_REQUIRED NON_AUTHORITATIVE_INFORMATION NOT_ACCEPTABLE NOT_EXTENDED NOT_FOUND NOT_IMPLEMENTED NOT_MODIFIED NO_CONTENT OK PARTIAL_CONTENT PAYMENT_REQUIRED PERMANENT_REDIRECT PRECONDITION_FAILED PRECONDITION_REQUIRED PROCESSING PROXY_AUTHENTICATION_REQUIRED RANGE_NOT_SATISFIABLE REQUESTED_RANGE_NOT_SATISFIABLE REQUEST_ENTITY_TOO_LARGE REQUEST_HEADER_FIELDS_TOO_LARGE REQUEST_TIMEOUT REQUEST_URI_TOO_LONG RESET_CONTENT SEE_OTHER SERVICE_UNAVAILABLE SWITCHING_PROTOCOLS TEMPORARY_REDIRECT TOO_EARLY TOO_MANY_REQUESTS UNAUTHORIZED UNAVAILABLE_FOR_LEGAL_REASONS UNPROCESSABLE_CONTENT UNPROCESSABLE_ENTITY UNSUPPORTED_MEDIA_TYPE UPGRADE_REQUIRED URI_TOO_LONG USE_PROXY VARIANT_ALSO_NEGOTIATES _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_ _value_repr_ description is_client_error is_informational is_redirection is_server_error is_success phrase
http.IntEnum|enum.IntEnum|
http.StrEnum|enum.StrEnum|
http.client.BadStatusLine|http.client.HTTPException|args line
http.client.CannotSendHeader|http.client.ImproperConnectionState|
http.client.CannotSendRequest|http.client.ImproperConnectionState|
http.client.HTTPConnection|builtins.object|_HTTPConnection__response _HTTPConnection__state _buffer _create_connection _encode_request _get_content_length _get_hostport _http_vsn _http_vsn_str _is_textIO _method _output _raw_proxy_headers _read_readable _send_output _send_request _tunnel _tunnel_headers _tunnel_host _tunnel_port _validate_host _validate_method _validate_path _wrap_ipv6 auto_open blocksize close connect debuglevel default_port endheaders get_proxy_response_headers getresponse host port putheader putrequest request response_class send set_debuglevel set_tunnel sock source_address timeout
http.client.HTTPException|builtins.Exception|
http.client.HTTPMessage|email.message.Message|getallmatchingheaders
http.client.HTTPResponse|io.BufferedIOBase|_abc_impl _check_close _close_conn _get_chunk_left _method _peek_chunked _read1_chunked _read_and_discard_trailer _read_chunked _read_next_chunk_size _read_status _readinto_chunked _safe_read _safe_readinto begin chunk_left chunked close code debuglevel fileno flush fp getcode getheader getheaders geturl headers info isclosed length msg peek read read1 readable readinto readline reason status version will_close
http.client.HTTPSConnection|http.client.HTTPConnection|_context cert_file check_hostname connect default_port key_file post_handshake_auth sock
http.client.ImproperConnectionState|http.client.HTTPException|
http.client.IncompleteRead|http.client.HTTPException|args expected partial
http.client.InvalidURL|http.client.HTTPException|
http.client.LineTooLong|http.client.HTTPException|
http.client.NotConnected|http.client.HTTPException|
http.client.RemoteDisconnected|builtins.ConnectionResetError http.client.BadStatusLine|
http.client.ResponseNotReady|http.client.ImproperConnectionState|
http.client.UnimplementedFileMode|http.client.HTTPException|
http.client.UnknownProtocol|http.client.HTTPException|args version
http.client.UnknownTransferEncoding|http.client.HTTPException|
http.client.error|http.client.HTTPException|
http.cookiejar.Absent|builtins.object|
http.cookiejar.CookieJar|builtins.object|_cookie_attrs _cookie_from_cookie_tuple _cookies _cookies_for_domain _cookies_for_request _cookies_from_attrs_set _cookies_lock _normalized_cookie_tuples _now _policy _process_rfc2109_cookies add_cookie_header clear clear_expired_cookies clear_session_cookies domain_re dots_re extract_cookies magic_re make_cookies non_word_re quote_re rfc2109 set_cookie set_cookie_if_ok set_policy strict_domain_re version
http.cookiejar.CookiePolicy|builtins.object|domain_return_ok path_return_ok return_ok set_ok
http.cookiejar.Cookie|builtins.object|_rest comment comment_url discard domain domain_initial_dot domain_specified expires get_nonstandard_attr has_nonstandard_attr is_expired name path path_specified port port_specified rfc2109 secure set_nonstandard_attr value version
http.cookiejar.DefaultCookiePolicy|http.cookiejar.CookiePolicy|DomainLiberal DomainRFC2965Match DomainStrict DomainStrictNoDots DomainStrictNonDomain _allowed_domains _blocked_domains allowed_domains blocked_domains domain_return_ok hide_cookie2 is_blocked is_not_allowed netscape path_return_ok return_ok return_ok_domain return_ok_expires return_ok_port return_ok_secure return_ok_verifiability return_ok_version rfc2109_as_netscape rfc2965 secure_protocols set_allowed_domains set_blocked_domains set_ok set_ok_domain set_ok_name set_ok_path set_ok_port set_ok_verifiability set_ok_version strict_domain strict_ns_domain strict_ns_set_initial_dollar strict_ns_set_path strict_ns_unverifiable strict_rfc2965_unverifiable
http.cookiejar.FileCookieJar|http.cookiejar.CookieJar|_cookies delayload filename load revert save
http.cookiejar.LWPCookieJar|http.cookiejar.FileCookieJar|_really_load as_lwp_str save
http.cookiejar.LoadError|builtins.OSError|
http.cookiejar.MozillaCookieJar|http.cookiejar.FileCookieJar|_really_load save
http.cookies.BaseCookie|builtins.dict|_BaseCookie__parse_string _BaseCookie__set js_output load output value_decode value_encode
http.cookies.CookieError|builtins.Exception|
http.cookies.Morsel|builtins.dict|OutputString _coded_value _flags _key _reserved _value coded_value copy isReservedKey js_output key output set setdefault update value
http.cookies.SimpleCookie|http.cookies.BaseCookie|value_decode value_encode
http.server.BaseHTTPRequestHandler|socketserver.StreamRequestHandler|MessageClass _control_char_table _headers_buffer address_string close_connection command date_time_string default_request_version end_headers error_content_type error_message_format flush_headers handle handle_expect_100 handle_one_request headers log_date_time_string log_error log_message log_request monthname parse_request path protocol_version raw_requestline request_version requestline responses send_error send_header send_response send_response_only server_version sys_version version_string weekdayname
http.server.CGIHTTPRequestHandler|http.server.SimpleHTTPRequestHandler|cgi_directories cgi_info do_POST have_fork is_cgi is_executable is_python rbufsize run_cgi send_head
http.server.HTTPServer|socketserver.TCPServer|allow_reuse_address server_bind server_name server_port
http.server.HTTPStatus|http.HTTPStatus|
http.server.SimpleHTTPRequestHandler|http.server.BaseHTTPRequestHandler|_encodings_map_default copyfile directory do_GET do_HEAD extensions_map guess_type index_pages list_directory send_head server_version translate_path
http.server.ThreadingHTTPServer|http.server.HTTPServer socketserver.ThreadingMixIn|daemon_threads
imaplib.IMAP4_SSL|imaplib.IMAP4|_create_socket certfile keyfile open ssl_context
imaplib.IMAP4_stream|imaplib.IMAP4|command file host open port process read readfile readline send shutdown sock writefile
imaplib.IMAP4|builtins.object|* Literal PROTOCOL_VERSION Untagged_status _CRAM_MD5_AUTH _append_untagged _check_bye _cmd_log _cmd_log_idx _cmd_log_len _command _command_complete _connect _create_socket _dump_ur _encoding _get_capabilities _get_line _get_response _get_tagged_response _log _match _mesg _mode_ascii _mode_utf8 _new_tag _quote _simple_command _tls_established _untagged_response abort append authenticate capabilities capability check close continuation_response copy create debug delete deleteacl enable error expunge fetch file getacl getannotation getquota getquotaroot host is_readonly list literal login login_cram_md5 logout lsub mo myrights namespace noop open partial password port print_log proxyauth read readline readonly recent rename response search select send setacl setannotation setquota shutdown sock socket sort starttls state status store subscribe tagged_commands tagnum tagpre tagre thread uid unselect unsubscribe untagged_responses user utf8_enabled welcome xatom
imaplib.datetime|datetime.datetime|
imaplib.timedelta|datetime.timedelta|
imaplib.timezone|datetime.timezone|
imghdr.PathLike|os.PathLike|
imp.NullImporter|builtins.object|find_module
imp.SourcelessFileLoader|_frozen_importlib_external.SourcelessFileLoader|
importlib._abc.Loader|builtins.object|_abc_impl create_module load_module module_repr
importlib.abc.BinaryIO|typing.BinaryIO|
importlib.abc.ExecutionLoader|importlib.abc.InspectLoader|_abc_impl get_code get_filename
importlib.abc.FileLoader|_frozen_importlib_external.FileLoader importlib.abc.ExecutionLoader importlib.abc.ResourceLoader|_abc_impl
importlib.abc.Finder|builtins.object|_abc_impl find_module
importlib.abc.InspectLoader|importlib._abc.Loader|_abc_impl exec_module get_code get_source is_package load_module source_to_code
importlib.abc.Loader|importlib._abc.Loader|
importlib.abc.MetaPathFinder|builtins.object|_abc_impl find_module invalidate_caches
importlib.abc.PathEntryFinder|builtins.object|_abc_impl find_loader find_module invalidate_caches
importlib.abc.Protocol|typing.Protocol|
importlib.abc.ResourceLoader|importlib._abc.Loader|_abc_impl get_data
importlib.abc.ResourceReader|builtins.object importlib.resources.abc.ResourceReader|_abc_impl contents is_resource open_resource resource_path
importlib.abc.SourceLoader|_frozen_importlib_external.SourceLoader importlib.abc.ExecutionLoader importlib.abc.ResourceLoader|_abc_impl path_mtime path_stats set_data
importlib.abc.Text|builtins.str|
importlib.abc.TraversableResources|importlib.abc.ResourceReader importlib.resources.abc.TraversableResources|_abc_impl contents files is_resource open_resource resource_path
importlib.abc.Traversable|importlib.resources.abc.Traversable typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol is_dir is_file iterdir joinpath name open read_bytes read_text
importlib.machinery.AppleFrameworkLoader|_frozen_importlib_external.AppleFrameworkLoader|
importlib.machinery.BuiltinImporter|_frozen_importlib.BuiltinImporter|
importlib.machinery.ExtensionFileLoader|_frozen_importlib_external.ExtensionFileLoader|
importlib.machinery.FileFinder|_frozen_importlib_external.FileFinder|
importlib.machinery.FrozenImporter|_frozen_importlib.FrozenImporter|
importlib.machinery.ModuleSpec|_frozen_importlib.ModuleSpec|
importlib.machinery.NamespaceLoader|_frozen_importlib_external.NamespaceLoader|
importlib.machinery.PathFinder|_frozen_importlib_external.PathFinder|
importlib.machinery.SourceFileLoader|_frozen_importlib_external.SourceFileLoader|
importlib.machinery.SourcelessFileLoader|_frozen_importlib_external.SourcelessFileLoader|
importlib.machinery.WindowsRegistryFinder|_frozen_importlib_external.WindowsRegistryFinder|
importlib.metadata.Any|typing.Any|
importlib.metadata.DeprecatedList|builtins.list|_warn _wrap_deprecated_method append extend insert pop remove reverse sort
importlib.metadata.DeprecatedNonAbstract|builtins.object|
importlib.metadata.DeprecatedTuple|builtins.object|_warn
importlib.metadata.Deprecated|builtins.object|_warn get keys values
importlib.metadata.DistributionFinder|importlib.abc.MetaPathFinder|Context _abc_impl find_distributions
importlib.metadata.Distribution|builtins.object importlib.metadata.DeprecatedNonAbstract|_convert_egg_info_reqs_to_simple_reqs _deps_from_requires_text _discover_resolvers _load_json _local _normalized_name _read_dist_info_reqs _read_egg_info_reqs _read_files_distinfo _read_files_egginfo _read_files_egginfo_installed _read_files_egginfo_sources at discover entry_points files from_name locate_file metadata name origin read_text requires version
importlib.metadata.EntryPointBase|builtins.tuple|_asdict _field_defaults _fields _make _replace group name value
importlib.metadata.EntryPoints|builtins.tuple importlib.metadata.DeprecatedList|_from_text _from_text_for _parse_groups groups names select
importlib.metadata.EntryPoint|builtins.object importlib.metadata.DeprecatedTuple importlib.metadata.EntryPointBase|_for _key attr dist extras group load matches module name pattern value
importlib.metadata.FastPath|builtins.object|children joinpath lookup mtime root search zip_children
importlib.metadata.FileHash|builtins.object|mode value
importlib.metadata.FreezableDefaultDict|importlib.metadata._collections.FreezableDefaultDict|
importlib.metadata.Lookup|builtins.object|eggs infos search
importlib.metadata.MetaPathFinder|importlib.abc.MetaPathFinder|
importlib.metadata.MetadataPathFinder|importlib.metadata.DistributionFinder|_abc_impl _search_paths find_distributions invalidate_caches
importlib.metadata.PackageMetadata|importlib.metadata._meta.PackageMetadata|
importlib.metadata.PackageNotFoundError|builtins.ModuleNotFoundError|name
importlib.metadata.PackagePath|pathlib.PurePosixPath pathlib._local.PurePosixPath|dist hash locate read_binary read_text size
importlib.metadata.Pair|importlib.metadata._collections.Pair|
importlib.metadata.PathDistribution|importlib.metadata.Distribution|_name_from_stem _normalized_name _path locate_file read_text
importlib.metadata.Prepared|builtins.object|legacy_normalize legacy_normalized name normalize normalized
importlib.metadata.Sectioned|builtins.object|_sample read section_pairs valid
importlib.metadata.SelectableGroups|builtins.dict importlib.metadata.Deprecated|_all groups load names select
importlib.metadata.SimplePath|importlib.metadata._meta.SimplePath|
importlib.metadata._collections.FreezableDefaultDict|collections.defaultdict|_frozen freeze
importlib.metadata._collections.Pair|builtins.tuple importlib.metadata._collections.Pair|_asdict _field_defaults _fields _make _replace name parse value
importlib.metadata._meta.PackageMetadata|typing.Protocol|_abc_impl _is_protocol get get_all json
importlib.metadata._meta.SimplePath|typing.Protocol|_abc_impl _is_protocol exists joinpath parent read_bytes read_text
importlib.metadata.diagnose.Distribution|importlib.metadata.Distribution|
importlib.metadata.starmap|itertools.starmap|
importlib.metadata.suppress|contextlib.suppress|
importlib.readers.FileReader|importlib.abc.TraversableResources importlib.resources.readers.FileReader|_abc_impl files path resource_path
importlib.readers.MultiplexedPath|importlib.abc.Traversable importlib.resources.readers.MultiplexedPath|_abc_impl _is_protocol _paths is_dir is_file iterdir joinpath name open read_bytes read_text
importlib.readers.NamespaceReader|importlib.abc.TraversableResources importlib.resources.readers.NamespaceReader|_abc_impl files path resource_path
importlib.readers.ZipReader|importlib.abc.TraversableResources importlib.resources.readers.ZipReader|_abc_impl archive files is_resource open_resource prefix
importlib.resources.BinaryIO|typing.BinaryIO|
importlib.resources.BytesIO|_io.BytesIO|
importlib.resources.ModuleSpec|_frozen_importlib.ModuleSpec|
importlib.resources.ModuleType|builtins.module|
importlib.resources.Path|pathlib.Path|
importlib.resources.ResourceLoader|importlib.abc.ResourceLoader|
importlib.resources.ResourceReader|importlib.abc.ResourceReader importlib.resources.abc.ResourceReader|
importlib.resources.Resource|builtins.str|
importlib.resources.Sequence|collections.abc.Sequence|
importlib.resources.TextIOWrapper|_io.TextIOWrapper|
importlib.resources.TextIO|typing.TextIO|
importlib.resources.abc.Any|typing.Any|
importlib.resources.abc.BinaryIO|typing.BinaryIO|
importlib.resources.abc.Protocol|typing.Protocol|
importlib.resources.abc.ResourceReader|builtins.object|_abc_impl contents is_resource open_resource resource_path
importlib.resources.abc.Text|builtins.str|
importlib.resources.abc.TraversableResources|importlib.resources.abc.ResourceReader|_abc_impl contents files is_resource open_resource resource_path
importlib.resources.abc.Traversable|typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol is_dir is_file iterdir joinpath name open read_bytes read_text
importlib.resources.abc.TraversalError|builtins.Exception|
importlib.resources.readers.FileReader|importlib.resources.abc.TraversableResources|_abc_impl files path resource_path
importlib.resources.readers.MultiplexedPath|importlib.resources.abc.Traversable|_abc_impl _follow _is_protocol _paths is_dir is_file iterdir joinpath name open read_bytes read_text
importlib.resources.readers.NamespaceReader|importlib.resources.abc.TraversableResources|_abc_impl _candidate_paths _resolve _resolve_zip_path files path resource_path
importlib.resources.readers.ZipReader|importlib.resources.abc.TraversableResources|_abc_impl archive files is_resource open_resource prefix
importlib.resources.simple.BinaryIO|typing.BinaryIO|
importlib.resources.simple.ResourceContainer|importlib.resources.abc.Traversable|_abc_impl _flatten _is_protocol is_dir is_file iterdir joinpath open reader
importlib.resources.simple.ResourceHandle|importlib.resources.abc.Traversable|_abc_impl _is_protocol is_dir is_file joinpath name open parent
importlib.resources.simple.SimpleReader|abc.ABC|_abc_impl children name open_binary package resources
importlib.resources.simple.TraversableReader|importlib.resources.abc.TraversableResources importlib.resources.simple.SimpleReader|_abc_impl files
importlib.resources.simple.TraversableResources|importlib.resources.abc.TraversableResources|
importlib.resources.simple.Traversable|importlib.resources.abc.Traversable|
importlib.resources.suppress|contextlib.suppress|
importlib.simple.ResourceContainer|importlib.resources.simple.ResourceContainer|
importlib.simple.ResourceHandle|importlib.resources.simple.ResourceHandle|
importlib.simple.SimpleReader|importlib.resources.simple.SimpleReader|
importlib.simple.TraversableReader|importlib.resources.simple.TraversableReader|
importlib.util.LazyLoader|importlib._abc.Loader|_LazyLoader__check_eager_loader _abc_impl create_module exec_module factory loader loader_state
importlib.util.Loader|importlib._abc.Loader|
inspect.ArgInfo|builtins.tuple|_asdict _field_defaults _fields _make _replace args keywords locals varargs
inspect.ArgSpec|builtins.tuple|_asdict _field_defaults _fields _make _replace args defaults keywords varargs
inspect.Arguments|builtins.tuple|_asdict _field_defaults _fields _make _replace args varargs varkw
inspect.Attribute|builtins.tuple|_asdict _field_defaults _fields _make _replace defining_class kind name object
inspect.BlockFinder|builtins.object|body_col0 indecorator indent islambda last passline started tokeneater
inspect.BoundArguments|builtins.object|_signature apply_defaults args arguments kwargs signature
inspect.BufferFlags|enum.IntFlag|ANY_CONTIGUOUS CONTIG CONTIG_RO C_CONTIGUOUS FORMAT FULL FULL_RO F_CONTIGUOUS INDIRECT ND READ RECORDS RECORDS_RO SIMPLE STRIDED STRIDED_RO STRIDES WRITABLE WRITE _all_bits_ _boundary_ _flag_mask_ _generate_next_value_ _inverted_ _member_map_ _member_names_ _member_type_ _new_member_ _singles_mask_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
inspect.ClassFoundException|builtins.Exception|
inspect.ClosureVars|builtins.tuple|_asdict _field_defaults _fields _make _replace builtins globals nonlocals unbound
inspect.EndOfBlock|builtins.Exception|
inspect.FrameInfo|builtins.tuple inspect._FrameInfo|_asdict _field_defaults _fields _make _replace code_context filename frame function index lineno
inspect.FullArgSpec|builtins.tuple|_asdict _field_defaults _fields _make _replace annotations args defaults kwonlyargs kwonlydefaults varargs varkw
inspect.OrderedDict|collections.OrderedDict|
inspect.Parameter|builtins.object|KEYWORD_ONLY POSITIONAL_ONLY POSITIONAL_OR_KEYWORD VAR_KEYWORD VAR_POSITIONAL _annotation _default _kind _name annotation default empty kind name replace
inspect.Signature|builtins.object|_bind _bound_arguments_cls _hash_basis _parameter_cls _parameters _return_annotation bind bind_partial empty format from_builtin from_callable from_function parameters replace return_annotation
inspect.Traceback|builtins.tuple inspect._Traceback|_asdict _field_defaults _fields _make _replace code_context filename function index lineno
inspect._FrameInfo|builtins.tuple|_asdict _field_defaults _fields _make _replace code_context filename frame function index lineno
inspect._Traceback|builtins.tuple|_asdict _field_defaults _fields _make _replace code_context filename function index lineno
inspect.attrgetter|operator.attrgetter|
inspect.make_weakref|weakref.ReferenceType|
io.BlockingIOError|builtins.BlockingIOError|
io.BufferedIOBase|_io._BufferedIOBase io.IOBase|_abc_impl
io.BufferedRWPair|_io.BufferedRWPair|
io.BufferedRandom|_io.BufferedRandom|
io.BufferedReader|_io.BufferedReader|
io.BufferedWriter|_io.BufferedWriter|
io.BytesIO|_io.BytesIO|
io.FileIO|_io.FileIO|
io.IOBase|_io._IOBase|_abc_impl
io.IncrementalNewlineDecoder|_io.IncrementalNewlineDecoder|
io.RawIOBase|_io._RawIOBase io.IOBase|_abc_impl
io.StringIO|_io.StringIO|
io.TextIOBase|_io._TextIOBase io.IOBase|_abc_impl
io.TextIOWrapper|_io.TextIOWrapper|
io.UnsupportedOperation|builtins.OSError builtins.ValueError|
ipaddress.AddressValueError|builtins.ValueError|
ipaddress.IPv4Address|ipaddress._BaseAddress ipaddress._BaseV4|_constants _ip ipv6_mapped is_global is_link_local is_loopback is_multicast is_private is_reserved is_unspecified packed
ipaddress.IPv4Interface|ipaddress.IPv4Address|_prefixlen hostmask ip netmask network with_hostmask with_netmask with_prefixlen
ipaddress.IPv4Network|ipaddress._BaseNetwork ipaddress._BaseV4|_address_class _constants _prefixlen hosts is_global netmask network_address
ipaddress.IPv6Address|ipaddress._BaseAddress ipaddress._BaseV6|_constants _explode_shorthand_ip_string _ip _ipv4_mapped_ipv6_to_str _reverse_pointer _scope_id ipv4_mapped is_global is_link_local is_loopback is_multicast is_private is_reserved is_site_local is_unspecified packed scope_id sixtofour teredo
ipaddress.IPv6Interface|ipaddress.IPv6Address|_prefixlen hostmask ip is_loopback is_unspecified netmask network with_hostmask with_netmask with_prefixlen
ipaddress.IPv6Network|ipaddress._BaseNetwork ipaddress._BaseV6|_address_class _constants _prefixlen hosts is_site_local netmask network_address
ipaddress.NetmaskValueError|builtins.ValueError|
ipaddress._BaseAddress|ipaddress._IPAddressBase|_get_address_key
ipaddress._BaseNetwork|ipaddress._IPAddressBase|_address_class _constants _get_networks_key _is_subnet_of address_exclude broadcast_address compare_networks hostmask hosts is_global is_link_local is_loopback is_multicast is_private is_reserved is_unspecified num_addresses overlaps prefixlen subnet_of subnets supernet supernet_of with_hostmask with_netmask with_prefixlen
ipaddress._BaseV4|builtins.object|_ALL_ONES _explode_shorthand_ip_string _ip_int_from_string _make_netmask _max_prefixlen _netmask_cache _parse_octet _reverse_pointer _string_from_ip_int _version max_prefixlen version
ipaddress._BaseV6|builtins.object|_ALL_ONES _HEXTET_COUNT _HEX_DIGITS _compress_hextets _explode_shorthand_ip_string _ip_int_from_string _make_netmask _max_prefixlen _netmask_cache _parse_hextet _reverse_pointer _split_scope_id _string_from_ip_int _version max_prefixlen version
ipaddress._IPAddressBase|builtins.object|_check_int_address _check_packed_address _ip_int_from_prefix _prefix_from_ip_int _prefix_from_ip_string _prefix_from_prefix_string _report_invalid_netmask _split_addr_prefix compressed exploded reverse_pointer version
itertools.accumulate|builtins.object|
itertools.batched|builtins.object|
itertools.chain|builtins.object|from_iterable
itertools.combinations_with_replacement|builtins.object|
itertools.combinations|builtins.object|
itertools.compress|builtins.object|
itertools.count|builtins.object|
itertools.cycle|builtins.object|
itertools.dropwhile|builtins.object|
itertools.filterfalse|builtins.object|
itertools.groupby|builtins.object|
itertools.islice|builtins.object|
itertools.pairwise|builtins.object|
itertools.permutations|builtins.object|
itertools.product|builtins.object|
itertools.repeat|builtins.object|
itertools.starmap|builtins.object|
itertools.takewhile|builtins.object|
itertools.zip_longest|builtins.object|
json.JSONDecodeError|json.decoder.JSONDecodeError|
json.JSONDecoder|json.decoder.JSONDecoder|
json.JSONEncoder|json.encoder.JSONEncoder|
json.decoder.JSONDecodeError|builtins.ValueError|colno doc lineno msg pos
json.decoder.JSONDecoder|builtins.object|decode memo object_hook object_pairs_hook parse_array parse_constant parse_float parse_int parse_object parse_string raw_decode scan_once strict
json.encoder.JSONEncoder|builtins.object|allow_nan check_circular default encode ensure_ascii indent item_separator iterencode key_separator skipkeys sort_keys
json.encoder.c_make_encoder|_json.Encoder|
json.scanner.c_make_scanner|_json.Scanner|
json.scanner.make_scanner|_json.Scanner|
json.tool.Path|pathlib.Path|
locale.Error|builtins.Exception|
logging.BufferingFormatter|builtins.object|format formatFooter formatHeader linefmt
logging.FileHandler|logging.StreamHandler|_builtin_open _open baseFilename close delay emit encoding errors mode stream
logging.Filterer|builtins.object|addFilter filter filters removeFilter
logging.Filter|builtins.object|filter name nlen
logging.Formatter|builtins.object|_fmt _style asctime converter datefmt default_msec_format default_time_format exc_text format formatException formatMessage formatStack formatTime message usesTime
logging.GenericAlias|types.GenericAlias|
logging.Handler|logging.Filterer|_at_fork_reinit _closed _name acquire close createLock emit flush format formatter get_name handle handleError level lock name release setFormatter setLevel set_name
logging.LogRecord|builtins.object|args created exc_info exc_text filename funcName getMessage levelname levelno lineno module msecs msg name pathname process processName relativeCreated stack_info taskName thread threadName
logging.LoggerAdapter|builtins.object|_log critical debug error exception extra getEffectiveLevel hasHandlers info isEnabledFor log logger manager merge_extra name process setLevel warn warning
logging.Logger|logging.Filterer|_cache _log addHandler callHandlers critical debug disabled emittedNoHandlerWarning error exception fatal findCaller getChild getChildren getEffectiveLevel handle handlers hasHandlers info isEnabledFor level log makeRecord manager name parent propagate removeHandler root setLevel warn warning
logging.Manager|builtins.object|_clear_cache _fixupChildren _fixupParents disable emittedNoHandlerWarning getLogger logRecordFactory loggerClass loggerDict manager parent root setLogRecordFactory setLoggerClass
logging.NullHandler|logging.Handler|_at_fork_reinit createLock emit handle lock
logging.PercentStyle|builtins.object|_defaults _fmt _format asctime_format asctime_search default_format format usesTime validate validation_pattern
logging.PlaceHolder|builtins.object|append loggerMap
logging.RootLogger|logging.Logger|
logging.StrFormatStyle|logging.PercentStyle|_format asctime_format asctime_search default_format field_spec fmt_spec validate
logging.StreamHandler|logging.Handler|emit flush setStream stream terminator
logging.StringTemplateStyle|logging.PercentStyle|_format _tpl asctime_format asctime_search default_format usesTime validate
logging.Template|string.Template|
logging.config.BaseConfigurator|builtins.object|CONVERT_PATTERN DIGIT_PATTERN DOT_PATTERN INDEX_PATTERN WORD_PATTERN as_tuple cfg_convert config configurator configure_custom convert ext_convert importer resolve value_converters
logging.config.ConvertingDict|builtins.dict logging.config.ConvertingMixin|get pop
logging.config.ConvertingList|builtins.list logging.config.ConvertingMixin|pop
logging.config.ConvertingMixin|builtins.object|convert convert_with_key key parent
logging.config.ConvertingTuple|builtins.tuple logging.config.ConvertingMixin|
logging.config.DictConfigurator|logging.config.BaseConfigurator|_configure_queue_handler add_filters add_handlers common_logger_config configure configure_filter configure_formatter configure_handler configure_logger configure_root disabled listener name propagate
logging.config.StreamRequestHandler|socketserver.StreamRequestHandler|
logging.config.ThreadingTCPServer|socketserver.ThreadingTCPServer|
logging.config.dictConfigClass|logging.config.DictConfigurator|
logging.handlers.BaseRotatingHandler|logging.FileHandler|emit encoding errors mode namer rotate rotation_filename rotator
logging.handlers.BufferingHandler|logging.Handler|buffer capacity close emit flush shouldFlush
logging.handlers.DatagramHandler|logging.handlers.SocketHandler|closeOnError makeSocket send
logging.handlers.HTTPHandler|logging.Handler|context credentials emit getConnection host mapLogRecord method secure url
logging.handlers.MemoryHandler|logging.handlers.BufferingHandler|close flush flushLevel flushOnClose setTarget shouldFlush target
logging.handlers.NTEventLogHandler|logging.Handler|_welu appname close deftype dllname emit getEventCategory getEventType getMessageID logtype typemap
logging.handlers.QueueHandler|logging.Handler|args emit enqueue exc_info exc_text listener message msg prepare queue stack_info
logging.handlers.QueueListener|builtins.object|_monitor _sentinel _thread daemon dequeue enqueue_sentinel handle handlers prepare queue respect_handler_level start stop
logging.handlers.RotatingFileHandler|logging.handlers.BaseRotatingHandler|backupCount doRollover maxBytes shouldRollover stream
logging.handlers.SMTPHandler|logging.Handler|emit fromaddr getSubject mailhost mailport password secure subject timeout toaddrs username
logging.handlers.SocketHandler|logging.Handler|address close closeOnError createSocket emit handleError host makePickle makeSocket port retryFactor retryMax retryPeriod retryStart retryTime send sock
logging.handlers.SysLogHandler|logging.Handler|LOG_ALERT LOG_AUTH LOG_AUTHPRIV LOG_CONSOLE LOG_CRIT LOG_CRON LOG_DAEMON LOG_DEBUG LOG_EMERG LOG_ERR LOG_FTP LOG_INFO LOG_KERN LOG_LOCAL0 LOG_LOCAL1 LOG_LOCAL2 LOG_LOCAL3 LOG_LOCAL4 LOG_LOCAL5 LOG_LOCAL6 LOG_LOCAL7 LOG_LPR LOG_MAIL LOG_NEWS LOG_NOTICE LOG_NTP LOG_SECURITY LOG_SOLCRON LOG_SYSLOG LOG_USER LOG_UUCP LOG_WARNING _connect_unixsocket address append_nul close createSocket emit encodePriority facility facility_names ident mapPriority priority_map priority_names socket socktype unixsocket
logging.handlers.TimedRotatingFileHandler|logging.handlers.BaseRotatingHandler|atTime backupCount computeRollover dayOfWeek doRollover extMatch getFilesToDelete interval rolloverAt shouldRollover stream suffix utc when
logging.handlers.WatchedFileHandler|logging.FileHandler|_statstream dev emit ino reopenIfNeeded stream
lzma.LZMACompressor|_lzma.LZMACompressor|
lzma.LZMADecompressor|_lzma.LZMADecompressor|
lzma.LZMAError|_lzma.LZMAError|
lzma.LZMAFile|_compression.BaseStream|_abc_impl _buffer _closefp _compressor _fp _mode _pos close closed fileno mode name peek read read1 readable readline seek seekable tell writable write
mailbox.BabylMessage|mailbox.Message|_explain_to _labels _type_specific_attributes _visible add_label get_labels get_visible remove_label set_labels set_visible update_visible
mailbox.Babyl|mailbox._singlefileMailbox|_file_length _generate_toc _install_message _labels _next_key _post_message_hook _pre_mailbox_hook _pre_message_hook _special_labels _toc add get_bytes get_file get_labels get_message remove
mailbox.Error|builtins.Exception|
mailbox.ExternalClashError|mailbox.Error|
mailbox.FormatError|mailbox.Error|
mailbox.GenericAlias|types.GenericAlias|
mailbox.MHMessage|mailbox.Message|_explain_to _sequences _type_specific_attributes add_sequence get_sequences remove_sequence set_sequences
mailbox.MH|mailbox.Mailbox|_dump_sequences _file _locked _next_key _open_mh_sequences_file add add_folder close flush get_bytes get_file get_folder get_message get_sequences iterkeys list_folders lock pack remove remove_folder set_sequences unlock
mailbox.MMDFMessage|mailbox._mboxMMDFMessage|
mailbox.MMDF|mailbox._mboxMMDF|_file_length _generate_toc _message_factory _next_key _post_message_hook _pre_message_hook _toc
mailbox.Mailbox|builtins.object|_append_newline _dump_message _factory _path _string_to_bytes add clear close discard flush get get_bytes get_file get_message get_string items iteritems iterkeys itervalues keys lock pop popitem remove unlock update values
mailbox.MaildirMessage|mailbox.Message|_date _explain_to _info _subdir _type_specific_attributes add_flag get_date get_flags get_info get_subdir remove_flag set_date set_flags set_info set_subdir
mailbox.Maildir|mailbox.Mailbox|_count _create_tmp _last_read _lookup _onetime_keys _paths _refresh _skewfactor _toc _toc_mtimes add add_flag add_folder clean close colon discard flush get_bytes get_file get_flags get_folder get_info get_message iterkeys list_folders lock next remove remove_flag remove_folder set_flags set_info unlock
mailbox.Message|email.message.Message|_become_message _explain_to
mailbox.NoSuchMailboxError|mailbox.Error|
mailbox.NotEmptyError|mailbox.Error|
mailbox._mboxMMDFMessage|mailbox.Message|_explain_to _from _type_specific_attributes add_flag get_flags get_from remove_flag set_flags set_from
mailbox._mboxMMDF|mailbox._singlefileMailbox|_install_message _mangle_from_ get_bytes get_file get_message get_string
mailbox._singlefileMailbox|mailbox.Mailbox|_append_message _file _file_length _locked _lookup _next_key _pending _pending_sync _post_message_hook _pre_mailbox_hook _pre_message_hook _toc add close flush iterkeys lock remove unlock
mailbox.mboxMessage|mailbox._mboxMMDFMessage|
mailbox.mbox|mailbox._mboxMMDF|_append_newline _file_length _generate_toc _mangle_from_ _message_factory _next_key _post_message_hook _toc
mailcap.UnsafeMailcapInput|builtins.Warning|
mimetypes.MimeTypes|builtins.object|_guess_file_type _read_windows_registry add_type encodings_map guess_all_extensions guess_extension guess_file_type guess_type read read_windows_registry readfp suffix_map types_map types_map_inv
mmap.error|builtins.OSError|
mmap.mmap|builtins.object|close closed find flush madvise move read read_byte readline resize rfind seek seekable size tell write write_byte
modulefinder.ModuleFinder|builtins.object|_add_badmodule _safe_import_hook add_module any_missing any_missing_maybe badmodules debug determine_parent ensure_fromlist excludes find_all_submodules find_head_package find_module import_hook import_module indent load_file load_module load_package load_tail modules msg msgin msgout path processed_paths replace_paths replace_paths_in_code report run_script scan_code scan_opcodes
modulefinder.Module|builtins.object|globalnames starimports
multiprocessing.AuthenticationError|multiprocessing.context.AuthenticationError|
multiprocessing.BufferTooShort|multiprocessing.context.BufferTooShort|
multiprocessing.ProcessError|multiprocessing.context.ProcessError|
multiprocessing.Process|multiprocessing.context.Process|
multiprocessing.TimeoutError|multiprocessing.context.TimeoutError|
multiprocessing.connection.AuthenticationError|multiprocessing.context.AuthenticationError|
multiprocessing.connection.BufferTooShort|multiprocessing.context.BufferTooShort|
multiprocessing.connection.ConnectionWrapper|builtins.object|_conn _dumps _loads recv send
multiprocessing.connection.Connection|multiprocessing.connection._ConnectionBase|_close _poll _read _recv _recv_bytes _send _send_bytes _write
multiprocessing.connection.Listener|builtins.object|_authkey _listener accept address close last_accepted
multiprocessing.connection.SocketListener|builtins.object|_address _family _last_accepted _socket _unlink accept close
multiprocessing.connection.XmlListener|multiprocessing.connection.Listener|accept
multiprocessing.connection._ConnectionBase|builtins.object|_bad_message_length _check_closed _check_readable _check_writable _handle _readable _writable close closed fileno poll readable recv recv_bytes recv_bytes_into send send_bytes writable
multiprocessing.context.AuthenticationError|multiprocessing.context.ProcessError|
multiprocessing.context.BaseContext|builtins.object|Array AuthenticationError Barrier BoundedSemaphore BufferTooShort Condition Event JoinableQueue Lock Manager Pipe Pool ProcessError Queue RLock RawArray RawValue Semaphore SimpleQueue TimeoutError Value _check_available active_children allow_connection_pickling cpu_count current_process freeze_support get_context get_logger get_start_method log_to_stderr parent_process reducer set_executable set_forkserver_preload set_start_method
multiprocessing.context.BufferTooShort|multiprocessing.context.ProcessError|
multiprocessing.context.DefaultContext|multiprocessing.context.BaseContext|Process _actual_context _default_context get_all_start_methods get_context get_start_method set_start_method
multiprocessing.context.ForkContext|multiprocessing.context.BaseContext|Process _name
multiprocessing.context.ForkProcess|multiprocessing.process.BaseProcess|_Popen _start_method
multiprocessing.context.ForkServerContext|multiprocessing.context.BaseContext|Process _check_available _name
multiprocessing.context.ForkServerProcess|multiprocessing.process.BaseProcess|_Popen _start_method
multiprocessing.context.ProcessError|builtins.Exception|
multiprocessing.context.Process|multiprocessing.process.BaseProcess|_Popen _after_fork _start_method
multiprocessing.context.SpawnContext|multiprocessing.context.BaseContext|Process _name
multiprocessing.context.SpawnProcess|multiprocessing.process.BaseProcess|_Popen _after_fork _start_method
multiprocessing.context.TimeoutError|multiprocessing.context.ProcessError|
multiprocessing.dummy.Barrier|threading.Barrier|
multiprocessing.dummy.BoundedSemaphore|threading.BoundedSemaphore|
multiprocessing.dummy.Condition|threading.Condition|
multiprocessing.dummy.DummyProcess|threading.Thread|_children _parent _pid _start_called exitcode start
multiprocessing.dummy.Event|threading.Event|
multiprocessing.dummy.JoinableQueue|queue.Queue|
multiprocessing.dummy.Lock|_thread.lock|
multiprocessing.dummy.Namespace|builtins.object|*
multiprocessing.dummy.Process|multiprocessing.dummy.DummyProcess|
multiprocessing.dummy.Queue|queue.Queue|
multiprocessing.dummy.Semaphore|threading.Semaphore|
multiprocessing.dummy.Value|builtins.object|_typecode _value value
multiprocessing.dummy.connection.Connection|builtins.object|_in _out close poll recv recv_bytes send send_bytes
multiprocessing.dummy.connection.Listener|builtins.object|_backlog_queue accept address close
multiprocessing.dummy.connection.Queue|queue.Queue|
multiprocessing.dummy.dict|builtins.dict|
multiprocessing.dummy.list|builtins.list|
multiprocessing.forkserver.ForkServer|builtins.object|_forkserver_address _forkserver_alive_fd _forkserver_pid _inherited_fds _lock _preload_modules _stop _stop_unlocked connect_to_new_process ensure_running get_inherited_fds set_forkserver_preload
multiprocessing.heap.Arena|builtins.object|_choose_dir _dir_candidates buffer fd size
multiprocessing.heap.BufferWrapper|builtins.object|_heap _state create_memoryview
multiprocessing.heap.Heap|builtins.object|_DISCARD_FREE_SPACE_LARGER_THAN _DOUBLE_ARENA_SIZE_UNTIL _absorb _add_free_block _alignment _allocated_blocks _arenas _discard_arena _free_pending_blocks _lastpid _len_to_seq _lengths _lock _malloc _n_frees _n_mallocs _new_arena _pending_free_blocks _remove_allocated_block _roundup _size _start_to_block _stop_to_block free malloc
multiprocessing.heap.defaultdict|collections.defaultdict|
multiprocessing.managers.AcquirerProxy|multiprocessing.managers.BaseProxy|_exposed_ acquire release
multiprocessing.managers.ArrayProxy|multiprocessing.managers.BaseProxy|_exposed_
multiprocessing.managers.BarrierProxy|multiprocessing.managers.BaseProxy|_exposed_ abort broken n_waiting parties reset wait
multiprocessing.managers.BaseListProxy|multiprocessing.managers.BaseProxy|_exposed_ append count extend index insert pop remove reverse sort
multiprocessing.managers.BaseManager|builtins.object|_Client _Listener _Server _address _authkey _create _ctx _debug_info _finalize_manager _number_of_objects _process _registry _run_server _serializer _shutdown_timeout _state address connect get_server join name register shutdown start value
multiprocessing.managers.BasePoolProxy|multiprocessing.managers.PoolProxy|
multiprocessing.managers.BaseProxy|builtins.object|_Client _address_to_local _after_fork _authkey _callmethod _close _connect _decref _getvalue _id _idset _incref _manager _mutex _owned_by_manager _serializer _tls _token address connection
multiprocessing.managers.ConditionProxy|multiprocessing.managers.AcquirerProxy|_exposed_ notify notify_all wait wait_for
multiprocessing.managers.DictProxy|multiprocessing.managers.BaseProxy multiprocessing.managers.DictProxy|_exposed_ _method_to_typeid_ clear copy get items keys pop popitem setdefault update values
multiprocessing.managers.EventProxy|multiprocessing.managers.BaseProxy|_exposed_ clear is_set set wait
multiprocessing.managers.IteratorProxy|multiprocessing.managers.BaseProxy|_exposed_ close send throw
multiprocessing.managers.ListProxy|multiprocessing.managers.BaseListProxy|
multiprocessing.managers.NamespaceProxy|multiprocessing.managers.BaseProxy|* _exposed_
multiprocessing.managers.Namespace|builtins.object|*
multiprocessing.managers.PoolProxy|multiprocessing.managers.BaseProxy multiprocessing.managers.PoolProxy|_exposed_ _method_to_typeid_ apply apply_async close imap imap_unordered join map map_async starmap starmap_async terminate
multiprocessing.managers.ProcessError|multiprocessing.context.ProcessError|
multiprocessing.managers.ProcessLocalSet|builtins.set|
multiprocessing.managers.RemoteError|builtins.Exception|
multiprocessing.managers.Server|builtins.object|_handle_request _manager_server accept_connection accepter address authkey create daemon debug_info decref dummy fallback_getvalue fallback_mapping fallback_repr fallback_str get_methods handle_request id_to_local_proxy_obj id_to_obj id_to_refcount incref listener mutex name number_of_objects public registry serve_client serve_forever shutdown stderr stdout stop_event
multiprocessing.managers.SharedMemoryManager|multiprocessing.managers.BaseManager|ShareableList SharedMemory _Server get_server
multiprocessing.managers.SharedMemoryServer|multiprocessing.managers.Server|create list_segments public release_segment shared_memory_context shutdown track_segment
multiprocessing.managers.State|builtins.object|INITIAL SHUTDOWN STARTED value
multiprocessing.managers.SyncManager|multiprocessing.managers.BaseManager|Array Barrier BoundedSemaphore Condition Event JoinableQueue Lock Namespace Pool Queue RLock Semaphore Value _registry dict list
multiprocessing.managers.Token|builtins.object|address id typeid
multiprocessing.managers.ValueProxy|multiprocessing.managers.BaseProxy|_exposed_ get set value
multiprocessing.managers.Value|builtins.object|_typecode _value get set value
multiprocessing.managers.view_type|builtins.dict_values|
multiprocessing.pool.ApplyResult|builtins.object|_cache _callback _error_callback _event _job _pool _set _success _value get ready successful wait
multiprocessing.pool.AsyncResult|multiprocessing.pool.ApplyResult|
multiprocessing.pool.ExceptionWithTraceback|builtins.object|exc tb
multiprocessing.pool.IMapIterator|builtins.object|_cache _cond _index _items _job _length _pool _set _set_length _unsorted next
multiprocessing.pool.IMapUnorderedIterator|multiprocessing.pool.IMapIterator|_index _pool _set
multiprocessing.pool.MapResult|multiprocessing.pool.ApplyResult|_chunksize _number_left _pool _set _success _value
multiprocessing.pool.MaybeEncodingError|builtins.Exception|exc value
multiprocessing.pool.Pool|builtins.object|Process _cache _change_notifier _check_running _ctx _get_sentinels _get_tasks _get_worker_sentinels _guarded_task_generation _handle_results _handle_tasks _handle_workers _help_stuff_finish _initargs _initializer _inqueue _join_exited_workers _maintain_pool _map_async _maxtasksperchild _outqueue _pool _processes _quick_get _quick_put _repopulate_pool _repopulate_pool_static _result_handler _setup_queues _state _task_handler _taskqueue _terminate _terminate_pool _wait_for_updates _worker_handler _wrap_exception apply apply_async close daemon imap imap_unordered join map map_async starmap starmap_async terminate
multiprocessing.pool.RemoteTraceback|builtins.Exception|tb
multiprocessing.pool.ThreadPool|multiprocessing.pool.Pool|Process _get_sentinels _get_worker_sentinels _help_stuff_finish _inqueue _outqueue _quick_get _quick_put _setup_queues _wait_for_updates _wrap_exception
multiprocessing.pool.TimeoutError|multiprocessing.context.TimeoutError|
multiprocessing.popen_fork.Popen|builtins.object|_launch _send_signal close duplicate_for_child finalizer kill method pid poll returncode sentinel terminate wait
multiprocessing.popen_forkserver.Popen|multiprocessing.popen_fork.Popen|DupFd _fds _launch duplicate_for_child finalizer method pid poll returncode sentinel
multiprocessing.popen_spawn_posix.Popen|multiprocessing.popen_fork.Popen|DupFd _fds _launch duplicate_for_child finalizer method pid sentinel
multiprocessing.process.AuthenticationString|builtins.bytes|
multiprocessing.process.BaseProcess|builtins.object|_Popen _after_fork _args _bootstrap _check_closed _closed _config _identity _kwargs _name _parent_name _parent_pid _popen _sentinel _target authkey close daemon exitcode ident is_alive join kill name pid run sentinel start terminate
multiprocessing.process.WeakSet|_weakrefset.WeakSet|
multiprocessing.queues.Empty|_queue.Empty|
multiprocessing.queues.Finalize|multiprocessing.util.Finalize|
multiprocessing.queues.Full|queue.Full|
multiprocessing.queues.JoinableQueue|multiprocessing.queues.Queue|_cond _unfinished_tasks join put task_done
multiprocessing.queues.Queue|builtins.object|_after_fork _buffer _close _closed _feed _finalize_close _finalize_join _ignore_epipe _joincancelled _jointhread _maxsize _notempty _on_queue_feeder_error _opid _poll _reader _recv_bytes _reset _rlock _sem _send_bytes _start_thread _terminate_broken _thread _wlock _writer cancel_join_thread close daemon empty full get get_nowait join_thread put put_nowait qsize
multiprocessing.queues.SimpleQueue|builtins.object|_poll _reader _rlock _wlock _writer close empty get put
multiprocessing.reduction.ABCMeta|abc.ABCMeta|
multiprocessing.reduction.AbstractReducer|builtins.object|DupFd ForkingPickler _abc_impl _rebuild_partial _rebuild_socket _reduce_method _reduce_method_descriptor _reduce_socket dump recv_handle recvfds register send_handle sendfds
multiprocessing.reduction.ForkingPickler|_pickle.Pickler|_copyreg_dispatch_table _extra_reducers dispatch_table dumps loads register
multiprocessing.resource_sharer.DupFd|builtins.object|_id detach
multiprocessing.resource_tracker.ReentrantCallError|builtins.RuntimeError|
multiprocessing.resource_tracker.ResourceTracker|builtins.object|_check_alive _exitcode _fd _lock _pid _reentrant_call_error _send _stop ensure_running getfd register unregister
multiprocessing.shared_memory.ShareableList|builtins.object|_alignment _allocated_offsets _back_transforms_mapping _extract_recreation_code _format_back_transform_codes _format_packing_metainfo _format_size_metainfo _get_back_transform _get_packing_format _list_len _offset_back_transform_codes _offset_data_start _offset_packing_formats _set_packing_format_and_transform _types_mapping count format index shm
multiprocessing.shared_memory.SharedMemory|builtins.object|_buf _fd _flags _mmap _mode _name _prepend_leading_slash _size _track buf close name size unlink
multiprocessing.shared_memory.partial|functools.partial|
multiprocessing.sharedctypes.SynchronizedArray|multiprocessing.sharedctypes.SynchronizedBase|
multiprocessing.sharedctypes.SynchronizedBase|builtins.object|_lock _obj acquire get_lock get_obj release
multiprocessing.sharedctypes.SynchronizedString|multiprocessing.sharedctypes.SynchronizedArray|raw value
multiprocessing.sharedctypes.Synchronized|multiprocessing.sharedctypes.SynchronizedBase|value
multiprocessing.synchronize.Barrier|threading.Barrier|_action _array _cond _count _parties _state _timeout _wrapper
multiprocessing.synchronize.BoundedSemaphore|multiprocessing.synchronize.Semaphore|
multiprocessing.synchronize.Condition|builtins.object|_lock _make_methods _sleeping_count _wait_semaphore _woken_count acquire notify notify_all release wait wait_for
multiprocessing.synchronize.Event|builtins.object|_cond _flag clear is_set set wait
multiprocessing.synchronize.Lock|multiprocessing.synchronize.SemLock|
multiprocessing.synchronize.RLock|multiprocessing.synchronize.SemLock|
multiprocessing.synchronize.SemLock|builtins.object|_cleanup _is_fork_ctx _make_methods _make_name _rand _semlock acquire release
multiprocessing.synchronize.Semaphore|multiprocessing.synchronize.SemLock|get_value
multiprocessing.util.Finalize|builtins.object|_args _callback _key _kwargs _pid _weakref cancel still_active
multiprocessing.util.ForkAwareLocal|_thread._local|
multiprocessing.util.ForkAwareThreadLock|builtins.object|_at_fork_reinit _lock acquire release
netrc.NetrcParseError|builtins.Exception|filename lineno msg
netrc.netrc|builtins.object|_parse _security_check authenticators commenters hosts macros whitespace wordchars
nis.error|builtins.Exception|
nntplib.ArticleInfo|builtins.tuple|_asdict _field_defaults _fields _make _replace lines message_id number
nntplib.GroupInfo|builtins.tuple|_asdict _field_defaults _fields _make _replace first flag group last
nntplib.NNTPDataError|nntplib.NNTPError|
nntplib.NNTPError|builtins.Exception|response
nntplib.NNTPPermanentError|nntplib.NNTPError|
nntplib.NNTPProtocolError|nntplib.NNTPError|
nntplib.NNTPReplyError|nntplib.NNTPError|
nntplib.NNTPTemporaryError|nntplib.NNTPError|
nntplib.NNTP_SSL|nntplib.NNTP|_create_socket ssl_context
nntplib.NNTP|builtins.object|_artcmd _base_init _cachedoverviewfmt _caps _close _create_socket _getdescriptions _getline _getlongresp _getoverviewfmt _getresp _grouplist _longcmd _longcmdstring _post _putcmd _putline _setreadermode _shortcmd _statcmd _statparse article authenticated body capabilities date debug debugging description descriptions encoding errors file getcapabilities getwelcome group head help host ihave last list login newgroups newnews next nntp_implementation nntp_version over port post quit readermode_afterauth set_debuglevel slave sock starttls stat tls_on welcome xhdr xover
numbers.ABCMeta|abc.ABCMeta|
numbers.Complex|numbers.Number|_abc_impl conjugate imag real
numbers.Integral|numbers.Rational|_abc_impl denominator numerator
numbers.Number|builtins.object|_abc_impl
numbers.Rational|numbers.Real|_abc_impl denominator numerator
numbers.Real|numbers.Complex|_abc_impl conjugate imag real
operator.attrgetter|builtins.object|
operator.itemgetter|builtins.object|
operator.methodcaller|builtins.object|
optparse.AmbiguousOptionError|optparse.BadOptionError|possibilities
optparse.BadOptionError|optparse.OptParseError|opt_str
optparse.HelpFormatter|builtins.object|NO_DEFAULT_VALUE _format_text _long_opt_fmt _short_opt_fmt current_indent dedent default_tag expand_default format_description format_epilog format_heading format_option format_option_strings format_usage help_position help_width indent indent_increment level max_help_position option_strings parser set_long_opt_delimiter set_parser set_short_opt_delimiter short_first store_option_strings width
optparse.IndentedHelpFormatter|optparse.HelpFormatter|format_heading format_usage
optparse.OptParseError|builtins.Exception|msg
optparse.OptionConflictError|optparse.OptionError|
optparse.OptionContainer|builtins.object|_check_conflict _create_option_mappings _long_opt _share_option_mappings _short_opt add_option add_options conflict_handler container defaults description destroy format_description format_help format_option_help get_description get_option has_option option_class remove_option set_conflict_handler set_description
optparse.OptionError|optparse.OptParseError|msg option_id
optparse.OptionGroup|optparse.OptionContainer|_create_option_list destroy format_help option_list parser set_title title
optparse.OptionParser|optparse.OptionContainer|_add_help_option _add_version_option _create_option_list _get_all_options _get_args _init_parsing_state _match_long_opt _populate_option_list _process_args _process_long_opt _process_short_opts add_option_group allow_interspersed_args check_values destroy disable_interspersed_args enable_interspersed_args epilog error exit expand_prog_name format_epilog format_help format_option_help formatter get_default_values get_description get_option_group get_prog_name get_usage get_version largs option_groups option_list parse_args print_help print_usage print_version process_default_values prog rargs set_default set_defaults set_process_default_values set_usage standard_option_list usage values version
optparse.OptionValueError|optparse.OptParseError|
optparse.Option|builtins.object|ACTIONS ALWAYS_TYPED_ACTIONS ATTRS CHECK_METHODS CONST_ACTIONS STORE_ACTIONS TYPED_ACTIONS TYPES TYPE_CHECKER _check_action _check_callback _check_choice _check_const _check_dest _check_nargs _check_opt_strings _check_type _long_opts _set_attrs _set_opt_strings _short_opts action check_value convert_value dest get_opt_string nargs process take_action takes_value type
optparse.TitledHelpFormatter|optparse.HelpFormatter|format_heading format_usage
optparse.Values|builtins.object|* _update _update_careful _update_loose ensure_value read_file read_module
optparse.make_option|optparse.Option|
os.DirEntry|posix.DirEntry|
os.GenericAlias|types.GenericAlias|
os.Mapping|collections.abc.Mapping|
os.MutableMapping|collections.abc.MutableMapping|
os.PathLike|abc.ABC|_abc_impl
os.error|builtins.OSError|
os.sched_param|posix.sched_param|
os.stat_result|builtins.tuple|n_fields n_sequence_fields n_unnamed_fields st_atime st_atime_ns st_blksize st_blocks st_ctime st_ctime_ns st_dev st_gid st_ino st_mode st_mtime st_mtime_ns st_nlink st_rdev st_size st_uid
os.statvfs_result|builtins.tuple|f_bavail f_bfree f_blocks f_bsize f_favail f_ffree f_files f_flag f_frsize f_fsid f_namemax n_fields n_sequence_fields n_unnamed_fields
os.terminal_size|builtins.tuple|columns lines n_fields n_sequence_fields n_unnamed_fields
os.times_result|posix.times_result|
os.uname_result|posix.uname_result|
os.waitid_result|posix.waitid_result|
ossaudiodev.OSSAudioError|builtins.Exception|
ossaudiodev.error|ossaudiodev.OSSAudioError|
pathlib.Path|pathlib.PurePath pathlib._local.Path|_accessor _drv _make_child_relpath _root _scandir _str _tail_cached absolute chmod cwd exists expanduser glob group hardlink_to home is_block_device is_char_device is_dir is_fifo is_file is_junction is_mount is_socket is_symlink iterdir lchmod link_to lstat mkdir open owner read_bytes read_text readlink rename replace resolve rglob rmdir samefile stat symlink_to touch unlink walk write_bytes write_text
pathlib.PosixPath|pathlib.Path pathlib.PurePosixPath pathlib._local.PosixPath|
pathlib.PurePath|builtins.object pathlib._local.PurePath|_cached_cparts _cparts _drv _flavour _format_parsed_parts _from_parsed_parts _from_parts _hash _lines _lines_cached _load_parts _make_child _parse_args _parse_path _parts _parts_normcase _parts_normcase_cached _pparts _raw_paths _root _str _str_normcase _str_normcase_cached _tail _tail_cached anchor as_posix as_uri drive is_absolute is_relative_to is_reserved joinpath match name parent parents parts relative_to root stem suffix suffixes with_name with_segments with_stem with_suffix
pathlib.PurePosixPath|pathlib.PurePath pathlib._local.PurePosixPath|_flavour
pathlib.PureWindowsPath|pathlib.PurePath pathlib._local.PureWindowsPath|_flavour
pathlib.Sequence|collections.abc.Sequence|
pathlib.UnsupportedOperation|pathlib._abc.UnsupportedOperation|
pathlib.WindowsPath|pathlib.Path pathlib.PureWindowsPath pathlib._local.WindowsPath|is_mount
pathlib._abc.PathBase|pathlib._abc.PurePathBase|_glob_selector _max_symlinks _resolving _unsupported_msg absolute as_uri chmod cwd exists expanduser from_uri glob group hardlink_to home is_block_device is_char_device is_dir is_fifo is_file is_junction is_mount is_socket is_symlink iterdir lchmod lstat mkdir open owner read_bytes read_text readlink rename replace resolve rglob rmdir samefile stat symlink_to touch unlink walk write_bytes write_text
pathlib._abc.PurePathBase|builtins.object|_globber _pattern_str _raw_path _resolving _stack anchor as_posix drive full_match is_absolute is_relative_to joinpath match name parent parents parser parts relative_to root stem suffix suffixes with_name with_segments with_stem with_suffix
pathlib._abc.UnsupportedOperation|builtins.NotImplementedError|
pathlib._local.Path|pathlib._abc.PathBase pathlib._local.PurePath|_filter_trailing_slash _remove_leading_dot _remove_trailing_slash _unsupported_msg absolute as_uri chmod expanduser from_uri glob group hardlink_to is_junction is_mount iterdir mkdir open owner read_text readlink rename replace resolve rglob rmdir stat symlink_to touch unlink walk write_text
pathlib._local.PosixPath|pathlib._local.Path pathlib._local.PurePosixPath|
pathlib._local.PurePath|pathlib._abc.PurePathBase|_drv _format_parsed_parts _from_parsed_parts _from_parsed_string _globber _hash _parse_path _parts_normcase _parts_normcase_cached _pattern_str _raw_path _raw_paths _root _str _str_normcase _str_normcase_cached _tail _tail_cached anchor as_uri drive is_absolute is_relative_to is_reserved joinpath name parent parents parser parts relative_to root with_name
pathlib._local.PurePosixPath|pathlib._local.PurePath|parser
pathlib._local.PureWindowsPath|pathlib._local.PurePath|parser
pathlib._local.WindowsPath|pathlib._local.Path pathlib._local.PureWindowsPath|
pathlib.attrgetter|operator.attrgetter|
pdb.CodeType|builtins.code|
pdb.Completer|rlcompleter.Completer|
pdb.Pdb|bdb.Bdb cmd.Cmd|MAX_CHAINED_EXCEPTION_DEPTH _chained_exception_index _chained_exceptions _cmdloop _compile_error_message _complete_bpnumber _complete_expression _complete_location _disable_command_completion _error_exc _exec_in_closure _file_mtime_table _format_exc _get_tb_and_exceptions _getsourcelines _getval _getval_except _help_message_from_doc _hold_exceptions _msg_val_func _pdbcmd_print_frame_status _previous_sigint_handler _print_invalid_arg _print_lines _replace_convenience_variables _run _runmodule _runscript _safe_repr _select_frame _show_display _user_requested_quit _validate_file_mtime _wait_for_mainpyfile aliases allow_kbdint argv bp_commands checkline cmdqueue commands commands_bnum commands_defining commands_doprompt commands_resuming commands_silent complete_b complete_break complete_cl complete_clear complete_commands complete_condition complete_debug complete_disable complete_display complete_enable complete_ignore complete_p complete_pp complete_print complete_source complete_tbreak complete_unalias complete_undisplay complete_whatis completedefault completenames cond curframe curframe_locals curindex currentbp default defaultFile displayhook displaying do_EOF do_a do_alias do_args do_b do_break do_bt do_c do_cl do_clear do_commands do_condition do_cont do_continue do_d do_debug do_disable do_display do_down do_enable do_exceptions do_exit do_h do_help do_ignore do_interact do_j do_jump do_l do_list do_ll do_longlist do_n do_next do_p do_pp do_q do_quit do_r do_restart do_return do_retval do_run do_rv do_s do_source do_step do_tbreak do_u do_unalias do_undisplay do_unt do_until do_up do_w do_whatis do_where error execRcLines f_lineno forget handle_command_def help_exec help_pdb identchars ignore interaction lastcmd lineinfo lineno lookupmodule mainpyfile message nosigint onecmd precmd preloop print_stack_entry print_stack_trace prompt rcLines reset set_convenience_variable setup sigint_handler stack stdin stdout tb_lineno use_rawinput user_call user_exception user_line user_opcode user_return
pdb.Restart|builtins.Exception|
pickle.FunctionType|builtins.function|
pickle.PickleBuffer|builtins.object|raw release
pickle.PickleError|_pickle.PickleError|
pickle.Pickler|_pickle.Pickler|
pickle.PicklingError|_pickle.PicklingError|
pickle.Unpickler|_pickle.Unpickler|
pickle.UnpicklingError|_pickle.UnpicklingError|
pickle.islice|itertools.islice|
pickle.partial|functools.partial|
pickletools.ArgumentDescriptor|builtins.object|doc n name reader
pickletools.OpcodeInfo|builtins.object|arg code doc name proto stack_after stack_before
pickletools.StackObject|builtins.object|doc name obtype
pipes.Template|builtins.object|append clone copy debug debugging makepipeline open open_r open_w prepend reset steps
pkgutil.ImpImporter|builtins.object|find_module iter_modules path
pkgutil.ImpLoader|builtins.object|_fix_name _get_delegate _reopen code etc file filename fullname get_code get_data get_filename get_source is_package load_module source
pkgutil.ModuleInfo|builtins.tuple|_asdict _field_defaults _fields _make _replace ispkg module_finder name
pkgutil.ModuleType|builtins.module|
pkgutil.zipimporter|zipimport.zipimporter|
platform.AndroidVer|builtins.tuple|_asdict _field_defaults _fields _make _replace api_level device is_emulator manufacturer model release
platform.IOSVersionInfo|builtins.tuple|_asdict _field_defaults _fields _make _replace is_simulator model release system
platform.uname_result_base|builtins.tuple|_asdict _field_defaults _fields _make _replace machine node release system version
platform.uname_result|platform.uname_result_base|_fields _make processor
plistlib.BytesIO|_io.BytesIO|
plistlib.InvalidFileException|builtins.ValueError|
plistlib.PlistFormat|enum.Enum|FMT_BINARY FMT_XML _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
plistlib.UID|builtins.object|data
poplib.POP3_SSL|poplib.POP3|_create_socket certfile context keyfile stls
poplib.POP3|builtins.object|_create_socket _debugging _getline _getlongresp _getresp _longcmd _putcmd _putline _shortcmd _tls_established apop capa close dele encoding file getwelcome host list noop pass_ port quit retr rpop rset set_debuglevel sock stat stls timestamp top uidl user utf8 welcome
poplib.error_proto|builtins.Exception|
posix.DirEntry|builtins.object|inode is_dir is_file is_junction is_symlink name path stat
posix.error|builtins.OSError|
posix.sched_param|builtins.tuple|n_fields n_sequence_fields n_unnamed_fields sched_priority
posix.stat_result|os.stat_result|
posix.statvfs_result|os.statvfs_result|
posix.terminal_size|os.terminal_size|
posix.times_result|builtins.tuple|children_system children_user elapsed n_fields n_sequence_fields n_unnamed_fields system user
posix.uname_result|builtins.tuple|machine n_fields n_sequence_fields n_unnamed_fields nodename release sysname version
posix.waitid_result|builtins.tuple|n_fields n_sequence_fields n_unnamed_fields si_code si_pid si_signo si_status si_uid
pprint.PrettyPrinter|builtins.object|_compact _depth _dispatch _format _format_dict_items _format_items _format_namespace_items _indent_per_level _pprint_bytearray _pprint_bytes _pprint_chain_map _pprint_counter _pprint_dataclass _pprint_default_dict _pprint_deque _pprint_dict _pprint_list _pprint_mappingproxy _pprint_ordered_dict _pprint_set _pprint_simplenamespace _pprint_str _pprint_tuple _pprint_user_dict _pprint_user_list _pprint_user_string _readable _recursive _repr _safe_repr _sort_dicts _stream _underscore_numbers _width format isreadable isrecursive pformat pprint
profile.Profile|builtins.object|_calibrate_inner bias c_func_name calibrate cmd create_stats cur dispatch dispatcher dump_stats fake_code fake_frame get_time print_stats run runcall runctx set_cmd simulate_call simulate_cmd_complete snapshot_stats stats t timer timings trace_dispatch trace_dispatch_c_call trace_dispatch_call trace_dispatch_exception trace_dispatch_i trace_dispatch_l trace_dispatch_mac trace_dispatch_return
pstats.Enum|enum.Enum|
pstats.FunctionProfile|builtins.object|cumtime file_name line_number ncalls percall_cumtime percall_tottime tottime
pstats.SortKey|builtins.str enum.Enum enum.StrEnum|CALLS CUMULATIVE FILENAME LINE NAME NFL PCALLS STDNAME TIME _all_values _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_ _value_repr_
pstats.StatsProfile|builtins.object|func_profiles total_tt
pstats.Stats|builtins.object|add all_callees calc_callees dump_stats eval_print_amount fcn_list files get_print_list get_sort_arg_defs get_stats_profile get_top_level_stats init load_stats max_name_len prim_calls print_call_heading print_call_line print_callees print_callers print_line print_stats print_title reverse_order sort_arg_dict sort_arg_dict_default sort_stats sort_type stats stream strip_dirs top_level total_calls total_tt
pstats.StrEnum|enum.StrEnum|
pstats.TupleComp|builtins.object|comp_select_list compare
pwd.struct_passwd|builtins.tuple|n_fields n_sequence_fields n_unnamed_fields pw_dir pw_gecos pw_gid pw_name pw_passwd pw_shell pw_uid
py_compile.PyCompileError|builtins.Exception|exc_type_name exc_value file msg
py_compile.PycInvalidationMode|enum.Enum|CHECKED_HASH TIMESTAMP UNCHECKED_HASH _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
pyclbr.Class|pyclbr._Object|methods super
pyclbr.Function|pyclbr._Object|is_async
pyclbr._Object|builtins.object|children end_lineno file lineno module name parent
pydoc.Doc|builtins.object|PYTHONDOCS docclass docdata docmodule docother docproperty docroutine document fail getdocloc
pydoc.ErrorDuringImport|builtins.Exception|exc filename tb value
pydoc.HTMLDoc|pydoc.Doc|_repr_instance bigsection classlink docclass docdata docmodule docother docproperty docroutine escape filelink formattree formatvalue grey heading index markup modpkglink modulelink multicolumn namelink page parentlink preformat repr section
pydoc.HTMLRepr|reprlib.Repr|escape maxdict maxlist maxother maxstring maxtuple repr repr1 repr_instance repr_str repr_string repr_unicode
pydoc.Helper|builtins.object|_GoInteractive _gettopic _input _output _strprefixes _symbols_inverse getline help input interact intro keywords list listkeywords listmodules listsymbols listtopics output showsymbol showtopic symbol symbols symbols_ topic topics
pydoc.ModuleScanner|builtins.object|quit run
pydoc.Repr|reprlib.Repr|
pydoc.TextDoc|pydoc.Doc|_repr_instance bold docclass docdata docmodule docother docproperty docroutine formattree formatvalue indent repr section
pydoc.TextRepr|reprlib.Repr|maxdict maxlist maxother maxstring maxtuple repr1 repr_instance repr_str repr_string
pydoc.deque|collections.deque|
pyexpat.ExpatError|xml.parsers.expat.ExpatError|
pyexpat.XMLParserType|pyexpat.xmlparser|
pyexpat.error|xml.parsers.expat.ExpatError|
pyexpat.xmlparser|builtins.object|AttlistDeclHandler CharacterDataHandler CommentHandler CurrentByteIndex CurrentColumnNumber CurrentLineNumber DefaultHandler DefaultHandlerExpand ElementDeclHandler EndCdataSectionHandler EndDoctypeDeclHandler EndElementHandler EndNamespaceDeclHandler EntityDeclHandler ErrorByteIndex ErrorCode ErrorColumnNumber ErrorLineNumber ExternalEntityParserCreate ExternalEntityRefHandler GetBase GetInputContext GetReparseDeferralEnabled NotStandaloneHandler NotationDeclHandler Parse ParseFile ProcessingInstructionHandler SetBase SetParamEntityParsing SetReparseDeferralEnabled SkippedEntityHandler StartCdataSectionHandler StartDoctypeDeclHandler StartElementHandler StartNamespaceDeclHandler UnparsedEntityDeclHandler UseForeignDTD XmlDeclHandler buffer_size buffer_text buffer_used intern namespace_prefixes ordered_attributes specified_attributes
queue.Empty|_queue.Empty|
queue.Full|builtins.Exception|
queue.LifoQueue|queue.Queue|_get _init _put _qsize queue
queue.PriorityQueue|queue.Queue|_get _init _put _qsize queue
queue.Queue|builtins.object|_get _init _put _qsize all_tasks_done empty full get get_nowait is_shutdown join maxsize mutex not_empty not_full put put_nowait qsize queue shutdown task_done unfinished_tasks
queue.ShutDown|builtins.Exception|
queue.SimpleQueue|_queue.SimpleQueue|
queue.deque|collections.deque|
random.Random|_random.Random|VERSION _randbelow _randbelow_with_getrandbits _randbelow_without_getrandbits betavariate binomialvariate choice choices expovariate gammavariate gauss gauss_next getstate lognormvariate normalvariate paretovariate randbytes randint randrange sample seed setstate shuffle triangular uniform vonmisesvariate weibullvariate
random.SystemRandom|random.Random|_notimplemented _randbelow getrandbits getstate randbytes random seed setstate
re.Match|builtins.object|end endpos expand group groupdict groups lastgroup lastindex pos re regs span start string
re.PatternError|builtins.Exception|colno lineno msg pattern pos
re.Pattern|builtins.object|findall finditer flags fullmatch groupindex groups match pattern scanner search split sub subn
re.RegexFlag|enum.IntFlag|A ASCII DEBUG DOTALL I IGNORECASE L LOCALE M MULTILINE NOFLAG S T TEMPLATE U UNICODE VERBOSE X _all_bits_ _boundary_ _flag_mask_ _generate_next_value_ _inverted_ _iter_member_ _member_map_ _member_names_ _member_type_ _new_member_ _numeric_repr_ _singles_mask_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
re.Scanner|builtins.object|flags lexicon match scan scanner
re._parser.State|builtins.object|checkgroup checklookbehindgroup closegroup flags groupdict grouprefpos groups groupwidths lookbehindgroups opengroup
re._parser.SubPattern|builtins.object|append data dump getwidth insert state width
re._parser.Tokenizer|builtins.object|_Tokenizer__next checkgroupname decoded_string error get getuntil getwhile index istext match next pos seek string tell
re.error|builtins.Exception re.PatternError|colno lineno msg pattern pos
reprlib.Repr|builtins.object|_join _repr_iterable fillvalue indent maxarray maxdeque maxdict maxfrozenset maxlevel maxlist maxlong maxother maxset maxstring maxtuple repr repr1 repr_array repr_deque repr_dict repr_frozenset repr_instance repr_int repr_list repr_set repr_str repr_tuple
reprlib.islice|itertools.islice|
resource.error|builtins.OSError|
resource.struct_rusage|builtins.tuple|n_fields n_sequence_fields n_unnamed_fields ru_idrss ru_inblock ru_isrss ru_ixrss ru_majflt ru_maxrss ru_minflt ru_msgrcv ru_msgsnd ru_nivcsw ru_nsignals ru_nswap ru_nvcsw ru_oublock ru_stime ru_utime
rlcompleter.Completer|builtins.object|_callable_postfix attr_matches complete global_matches matches namespace use_main_ns
runpy.ModuleType|builtins.module|
sched.Event|builtins.tuple|_asdict _field_defaults _fields _make _replace action argument kwargs priority sequence time
sched.count|itertools.count|
sched.scheduler|builtins.object|_lock _queue _sequence_generator cancel delayfunc empty enter enterabs queue run timefunc
secrets.SystemRandom|random.SystemRandom|
select.epoll|builtins.object|close closed fileno fromfd modify poll register unregister
select.error|builtins.OSError|
selectors.ABCMeta|abc.ABCMeta|
selectors.BaseSelector|builtins.object|_abc_impl close get_key get_map modify register select unregister
selectors.DefaultSelector|selectors.EpollSelector|
selectors.EpollSelector|selectors._PollLikeSelector|_EVENT_READ _EVENT_WRITE _abc_impl _selector_cls close fileno select
selectors.Mapping|collections.abc.Mapping|
selectors.PollSelector|selectors._PollLikeSelector|_EVENT_READ _EVENT_WRITE _abc_impl _selector_cls
selectors.SelectSelector|selectors._BaseSelectorImpl|_abc_impl _readers _select _writers register select unregister
selectors.SelectorKey|builtins.tuple|_asdict _field_defaults _fields _make _replace data events fd fileobj
selectors._BaseSelectorImpl|selectors.BaseSelector|_abc_impl _fd_to_key _fileobj_lookup _key_from_fd _map close get_map modify register unregister
selectors._PollLikeSelector|selectors._BaseSelectorImpl|_EVENT_READ _EVENT_WRITE _abc_impl _selector _selector_cls modify register select unregister
shelve.BsdDbShelf|shelve.Shelf|_abc_impl first last next previous set_location
shelve.BytesIO|_io.BytesIO|
shelve.DbfilenameShelf|shelve.Shelf|_abc_impl clear
shelve.Pickler|_pickle.Pickler|
shelve.Shelf|collections.abc.MutableMapping|_abc_impl _protocol cache close dict get keyencoding sync writeback
shelve.Unpickler|_pickle.Unpickler|
shlex.StringIO|_io.StringIO|
shlex.deque|collections.deque|
shlex.shlex|builtins.object|_punctuation_chars _pushback_chars commenters debug eof error_leader escape escapedquotes filestack get_token infile instream lineno pop_source posix punctuation_chars push_source push_token pushback quotes read_token source sourcehook state token whitespace whitespace_split wordchars
shutil.Error|builtins.OSError|
shutil.ExecError|builtins.OSError|
shutil.ReadError|builtins.OSError|
shutil.RegistryError|builtins.Exception|
shutil.SameFileError|shutil.Error|
shutil.SpecialFileError|builtins.OSError|
signal.Handlers|enum.IntEnum|SIG_DFL SIG_IGN _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
signal.ItimerError|signal.itimer_error|
signal.Sigmasks|enum.IntEnum|SIG_BLOCK SIG_SETMASK SIG_UNBLOCK _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
signal.Signals|enum.IntEnum|SIGABRT SIGALRM SIGBUS SIGCHLD SIGCLD SIGCONT SIGFPE SIGHUP SIGILL SIGINT SIGIO SIGIOT SIGKILL SIGPIPE SIGPOLL SIGPROF SIGPWR SIGQUIT SIGRTMAX SIGRTMIN SIGSEGV SIGSTKFLT SIGSTOP SIGSYS SIGTERM SIGTRAP SIGTSTP SIGTTIN SIGTTOU SIGURG SIGUSR1 SIGUSR2 SIGVTALRM SIGWINCH SIGXCPU SIGXFSZ _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
signal.itimer_error|builtins.OSError|
signal.struct_siginfo|builtins.tuple|n_fields n_sequence_fields n_unnamed_fields si_band si_code si_errno si_pid si_signo si_status si_uid
smtpd.DebuggingServer|smtpd.SMTPServer|_print_message_content process_message
smtpd.Devnull|builtins.object|flush write
smtpd.MailmanProxy|smtpd.PureProxy|process_message
smtpd.Options|builtins.object|classname enable_SMTPUTF8 setuid size_limit
smtpd.PureProxy|smtpd.SMTPServer|_deliver process_message
smtpd.SMTPChannel|asynchat.async_chat|COMMAND DATA _SMTPChannel__addr _SMTPChannel__conn _SMTPChannel__data _SMTPChannel__fqdn _SMTPChannel__greeting _SMTPChannel__line _SMTPChannel__mailfrom _SMTPChannel__peer _SMTPChannel__rcpttos _SMTPChannel__server _SMTPChannel__state _decode_data _dotsep _emptystring _getaddr _getparams _linesep _newline _set_post_data_state _set_rset_state _strip_command_keyword addr collect_incoming_data command_size_limit command_size_limits conn data_size_limit enable_SMTPUTF8 extended_smtp found_terminator fqdn mail_options mailfrom max_command_size_limit num_bytes peer push rcpt_options rcpttos received_data received_lines require_SMTPUTF8 seen_greeting smtp_DATA smtp_EHLO smtp_EXPN smtp_HELO smtp_HELP smtp_MAIL smtp_NOOP smtp_QUIT smtp_RCPT smtp_RSET smtp_VRFY smtp_server smtp_state
smtpd.SMTPServer|asyncore.dispatcher|_decode_data _localaddr _remoteaddr channel_class data_size_limit enable_SMTPUTF8 handle_accepted process_message
smtplib.LMTP|smtplib.SMTP|connect ehlo_msg file sock
smtplib.SMTPAuthenticationError|smtplib.SMTPResponseException|
smtplib.SMTPConnectError|smtplib.SMTPResponseException|
smtplib.SMTPDataError|smtplib.SMTPResponseException|
smtplib.SMTPException|builtins.OSError|
smtplib.SMTPHeloError|smtplib.SMTPResponseException|
smtplib.SMTPNotSupportedError|smtplib.SMTPException|
smtplib.SMTPRecipientsRefused|smtplib.SMTPException|args recipients
smtplib.SMTPResponseException|smtplib.SMTPException|args smtp_code smtp_error
smtplib.SMTPSenderRefused|smtplib.SMTPResponseException|args sender smtp_code smtp_error
smtplib.SMTPServerDisconnected|smtplib.SMTPException|
smtplib.SMTP_SSL|smtplib.SMTP|_get_socket certfile context default_port keyfile
smtplib.SMTP|builtins.object|_auth_challenge_count _get_socket _host _print_debug _rset auth auth_cram_md5 auth_login auth_plain close command_encoding connect data debuglevel default_port docmd does_esmtp ehlo ehlo_msg ehlo_or_helo_if_needed ehlo_resp esmtp_features expn file getreply has_extn helo helo_resp help local_hostname login mail noop password putcmd quit rcpt rset send send_message sendmail set_debuglevel sock source_address starttls timeout user verify vrfy
sndhdr.SndHeaders|builtins.tuple|_asdict _field_defaults _fields _make _replace filetype framerate nchannels nframes sampwidth
socket.AddressFamily|enum.IntEnum|AF_ALG AF_APPLETALK AF_ASH AF_ATMPVC AF_ATMSVC AF_AX25 AF_BRIDGE AF_CAN AF_ECONET AF_INET AF_INET6 AF_IPX AF_IRDA AF_KEY AF_LLC AF_NETBEUI AF_NETLINK AF_NETROM AF_PACKET AF_PPPOX AF_QIPCRTR AF_RDS AF_ROSE AF_ROUTE AF_SECURITY AF_SNA AF_TIPC AF_UNIX AF_UNSPEC AF_VSOCK AF_WANPIPE AF_X25 _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
socket.AddressInfo|enum.IntFlag|AI_ADDRCONFIG AI_ALL AI_CANONNAME AI_NUMERICHOST AI_NUMERICSERV AI_PASSIVE AI_V4MAPPED _all_bits_ _boundary_ _flag_mask_ _generate_next_value_ _inverted_ _member_map_ _member_names_ _member_type_ _new_member_ _singles_mask_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
socket.IntEnum|enum.IntEnum|
socket.IntFlag|enum.IntFlag|
socket.MsgFlag|enum.IntFlag|MSG_CMSG_CLOEXEC MSG_CONFIRM MSG_CTRUNC MSG_DONTROUTE MSG_DONTWAIT MSG_EOR MSG_ERRQUEUE MSG_FASTOPEN MSG_MORE MSG_NOSIGNAL MSG_OOB MSG_PEEK MSG_TRUNC MSG_WAITALL _all_bits_ _boundary_ _flag_mask_ _generate_next_value_ _inverted_ _member_map_ _member_names_ _member_type_ _new_member_ _singles_mask_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
socket.SocketIO|io.RawIOBase|_abc_impl _mode _reading _sock _timeout_occurred _writing close fileno mode name readable readinto seekable writable write
socket.SocketKind|enum.IntEnum|SOCK_CLOEXEC SOCK_DGRAM SOCK_NONBLOCK SOCK_RAW SOCK_RDM SOCK_SEQPACKET SOCK_STREAM _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
socket.SocketType|_socket.socket|
socket.error|builtins.OSError|
socket.gaierror|builtins.OSError|
socket.herror|builtins.OSError|
socket.socket|_socket.socket|_check_sendfile_params _closed _decref_socketios _io_refs _real_close _sendfile_use_send _sendfile_use_sendfile accept close detach dup family get_inheritable makefile mode sendfile set_inheritable type
socket.timeout|builtins.TimeoutError|
socketserver.BaseRequestHandler|builtins.object|client_address finish handle request server setup
socketserver.BaseServer|builtins.object|RequestHandlerClass _BaseServer__is_shut_down _BaseServer__shutdown_request _handle_request_noblock close_request finish_request handle_error handle_request handle_timeout process_request serve_forever server_activate server_address server_close service_actions shutdown shutdown_request timeout verify_request
socketserver.BufferedIOBase|io.BufferedIOBase|
socketserver.DatagramRequestHandler|socketserver.BaseRequestHandler|finish packet rfile setup socket wfile
socketserver.ForkingMixIn|builtins.object|active_children block_on_close collect_children handle_timeout max_children process_request server_close service_actions timeout
socketserver.ForkingTCPServer|socketserver.ForkingMixIn socketserver.TCPServer|
socketserver.ForkingUDPServer|socketserver.ForkingMixIn socketserver.UDPServer|
socketserver.ForkingUnixDatagramServer|socketserver.ForkingMixIn socketserver.UnixDatagramServer|
socketserver.ForkingUnixStreamServer|socketserver.ForkingMixIn socketserver.UnixStreamServer|
socketserver.StreamRequestHandler|socketserver.BaseRequestHandler|connection disable_nagle_algorithm finish rbufsize rfile setup timeout wbufsize wfile
socketserver.TCPServer|socketserver.BaseServer|address_family allow_reuse_address allow_reuse_port close_request fileno get_request request_queue_size server_activate server_address server_bind server_close shutdown_request socket socket_type
socketserver.ThreadingMixIn|builtins.object|_threads block_on_close daemon daemon_threads process_request process_request_thread server_close
socketserver.ThreadingTCPServer|socketserver.TCPServer socketserver.ThreadingMixIn|
socketserver.ThreadingUDPServer|socketserver.ThreadingMixIn socketserver.UDPServer|
socketserver.ThreadingUnixDatagramServer|socketserver.ThreadingMixIn socketserver.UnixDatagramServer|
socketserver.ThreadingUnixStreamServer|socketserver.ThreadingMixIn socketserver.UnixStreamServer|
socketserver.UDPServer|socketserver.TCPServer|allow_reuse_address allow_reuse_port close_request get_request max_packet_size server_activate shutdown_request socket_type
socketserver.UnixDatagramServer|socketserver.UDPServer|address_family
socketserver.UnixStreamServer|socketserver.TCPServer|address_family
spwd.struct_spwd|builtins.tuple|n_fields n_sequence_fields n_unnamed_fields sp_expire sp_flag sp_inact sp_lstchg sp_max sp_min sp_nam sp_namp sp_pwd sp_pwdp sp_warn
sqlite3.Binary|builtins.memoryview|
sqlite3.Blob|builtins.object|close read seek tell write
sqlite3.Connection|builtins.object|DataError DatabaseError Error IntegrityError InterfaceError InternalError NotSupportedError OperationalError ProgrammingError Warning autocommit backup blobopen close commit create_aggregate create_collation create_function create_window_function cursor deserialize execute executemany executescript getconfig getlimit in_transaction interrupt isolation_level iterdump rollback row_factory serialize set_authorizer set_progress_handler set_trace_callback setconfig setlimit text_factory total_changes
sqlite3.Cursor|builtins.object|arraysize close connection description execute executemany executescript fetchall fetchmany fetchone lastrowid row_factory rowcount setinputsizes setoutputsize
sqlite3.DataError|sqlite3.DatabaseError|
sqlite3.DatabaseError|sqlite3.Error|
sqlite3.Date|datetime.date|
sqlite3.Error|builtins.Exception|
sqlite3.IntegrityError|sqlite3.DatabaseError|
sqlite3.InterfaceError|sqlite3.Error|
sqlite3.InternalError|sqlite3.DatabaseError|
sqlite3.NotSupportedError|sqlite3.DatabaseError|
sqlite3.OperationalError|sqlite3.DatabaseError|
sqlite3.PrepareProtocol|builtins.object|
sqlite3.ProgrammingError|sqlite3.DatabaseError|
sqlite3.Row|builtins.object|keys
sqlite3.Timestamp|datetime.datetime|
sqlite3.Time|datetime.time|
sqlite3.Warning|builtins.Exception|
sqlite3.dbapi2.Binary|builtins.memoryview|
sqlite3.dbapi2.Blob|sqlite3.Blob|
sqlite3.dbapi2.Connection|sqlite3.Connection|
sqlite3.dbapi2.Cursor|sqlite3.Cursor|
sqlite3.dbapi2.DataError|sqlite3.DataError|
sqlite3.dbapi2.DatabaseError|sqlite3.DatabaseError|
sqlite3.dbapi2.Date|datetime.date|
sqlite3.dbapi2.Error|sqlite3.Error|
sqlite3.dbapi2.IntegrityError|sqlite3.IntegrityError|
sqlite3.dbapi2.InterfaceError|sqlite3.InterfaceError|
sqlite3.dbapi2.InternalError|sqlite3.InternalError|
sqlite3.dbapi2.NotSupportedError|sqlite3.NotSupportedError|
sqlite3.dbapi2.OperationalError|sqlite3.OperationalError|
sqlite3.dbapi2.PrepareProtocol|sqlite3.PrepareProtocol|
sqlite3.dbapi2.ProgrammingError|sqlite3.ProgrammingError|
sqlite3.dbapi2.Row|sqlite3.Row|
sqlite3.dbapi2.Timestamp|datetime.datetime|
sqlite3.dbapi2.Time|datetime.time|
sqlite3.dbapi2.Warning|sqlite3.Warning|
sre_compile.PatternError|re.PatternError|
sre_compile.error|re.PatternError re.error|
sre_constants.PatternError|re.PatternError|
sre_constants.error|re.PatternError re.error|
sre_parse.PatternError|re.PatternError|
sre_parse.State|builtins.object re._parser.State|checkgroup checklookbehindgroup closegroup flags groupdict grouprefpos groups groupwidths lookbehindgroups opengroup
sre_parse.SubPattern|builtins.object re._parser.SubPattern|append data dump getwidth insert state width
sre_parse.Tokenizer|builtins.object re._parser.Tokenizer|_Tokenizer__next decoded_string error get getuntil getwhile index istext match next pos seek string tell
sre_parse.Verbose|builtins.Exception|
sre_parse.error|re.PatternError re.error|
ssl.AlertDescription|enum.IntEnum|ALERT_DESCRIPTION_ACCESS_DENIED ALERT_DESCRIPTION_BAD_CERTIFICATE ALERT_DESCRIPTION_BAD_CERTIFICATE_HASH_VALUE ALERT_DESCRIPTION_BAD_CERTIFICATE_STATUS_RESPONSE ALERT_DESCRIPTION_BAD_RECORD_MAC ALERT_DESCRIPTION_CERTIFICATE_EXPIRED ALERT_DESCRIPTION_CERTIFICATE_REVOKED ALERT_DESCRIPTION_CERTIFICATE_UNKNOWN ALERT_DESCRIPTION_CERTIFICATE_UNOBTAINABLE ALERT_DESCRIPTION_CLOSE_NOTIFY ALERT_DESCRIPTION_DECODE_ERROR ALERT_DESCRIPTION_DECOMPRESSION_FAILURE ALERT_DESCRIPTION_DECRYPT_ERROR ALERT_DESCRIPTION_HANDSHAKE_FAILURE ALERT_DESCRIPTION_ILLEGAL_PARAMETER ALERT_DESCRIPTION_INSUFFICIENT_SECURITY ALERT_DESCRIPTION_INTERNAL_ERROR ALERT_DESCRIPTION_NO_RENEGOTIATION ALERT_DESCRIPTION_PROTOCOL_VERSION ALERT_DESCRIPTION_RECORD_OVERFLOW ALERT_DESCRIPTION_UNEXPECTED_MESSAGE ALERT_DESCRIPTION_UNKNOWN_CA ALERT_DESCRIPTION_UNKNOWN_PSK_IDENTITY ALERT_DESCRIPTION_UNRECOGNIZED_NAME ALERT_DESCRIPTION_UNSUPPORTED_CERTIFICATE ALERT_DESCRIPTION_UNSUPPORTED_EXTENSION ALERT_DESCRIPTION_USER_CANCELLED _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
ssl.CertificateError|ssl.SSLCertVerificationError|
ssl.DefaultVerifyPaths|builtins.tuple|_asdict _field_defaults _fields _make _replace cafile capath openssl_cafile openssl_cafile_env openssl_capath openssl_capath_env
ssl.MemoryBIO|_ssl.MemoryBIO|
ssl.Options|enum.IntFlag|OP_ALL OP_CIPHER_SERVER_PREFERENCE OP_ENABLE_KTLS OP_ENABLE_MIDDLEBOX_COMPAT OP_IGNORE_UNEXPECTED_EOF OP_LEGACY_SERVER_CONNECT OP_NO_COMPRESSION OP_NO_RENEGOTIATION OP_NO_SSLv2 OP_NO_SSLv3 OP_NO_TICKET OP_NO_TLSv1 OP_NO_TLSv1_1 OP_NO_TLSv1_2 OP_NO_TLSv1_3 OP_SINGLE_DH_USE OP_SINGLE_ECDH_USE _all_bits_ _boundary_ _flag_mask_ _generate_next_value_ _inverted_ _member_map_ _member_names_ _member_type_ _new_member_ _singles_mask_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
ssl.Purpose|<unknown>.Purpose enum.Enum ssl._ASN1Object|CLIENT_AUTH SERVER_AUTH _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
ssl.SSLCertVerificationError|builtins.ValueError ssl.SSLError|
ssl.SSLContext|_ssl._SSLContext|_encode_hostname _load_windows_store_certs _msg_callback _windows_cert_stores hostname_checks_common_name load_default_certs maximum_version minimum_version options protocol set_alpn_protocols set_npn_protocols set_servername_callback sni_callback sslobject_class sslsocket_class verify_flags verify_mode wrap_bio wrap_socket
ssl.SSLEOFError|ssl.SSLError|
ssl.SSLErrorNumber|enum.IntEnum|SSL_ERROR_EOF SSL_ERROR_INVALID_ERROR_CODE SSL_ERROR_SSL SSL_ERROR_SYSCALL SSL_ERROR_WANT_CONNECT SSL_ERROR_WANT_READ SSL_ERROR_WANT_WRITE SSL_ERROR_WANT_X509_LOOKUP SSL_ERROR_ZERO_RETURN _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
ssl.SSLError|builtins.OSError|
ssl.SSLObject|builtins.object|_create cipher compression context do_handshake get_channel_binding get_unverified_chain get_verified_chain getpeercert pending read selected_alpn_protocol selected_npn_protocol server_hostname server_side session session_reused shared_ciphers unwrap verify_client_post_handshake version write
ssl.SSLSession|_ssl.SSLSession|
ssl.SSLSocket|socket.socket|_checkClosed _check_connected _connected _create _real_close _real_connect _sslobj accept cipher compression connect connect_ex context do_handshake dup get_channel_binding get_unverified_chain get_verified_chain getpeercert pending read recv recv_into recvfrom recvfrom_into recvmsg recvmsg_into selected_alpn_protocol selected_npn_protocol send sendall sendfile sendmsg sendto session session_reused shared_ciphers shutdown unwrap verify_client_post_handshake version write
ssl.SSLSyscallError|ssl.SSLError|
ssl.SSLWantReadError|ssl.SSLError|
ssl.SSLWantWriteError|ssl.SSLError|
ssl.SSLZeroReturnError|ssl.SSLError|
ssl.TLSVersion|enum.IntEnum|MAXIMUM_SUPPORTED MINIMUM_SUPPORTED SSLv3 TLSv1 TLSv1_1 TLSv1_2 TLSv1_3 _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
ssl.VerifyFlags|enum.IntFlag|VERIFY_ALLOW_PROXY_CERTS VERIFY_CRL_CHECK_CHAIN VERIFY_CRL_CHECK_LEAF VERIFY_DEFAULT VERIFY_X509_PARTIAL_CHAIN VERIFY_X509_STRICT VERIFY_X509_TRUSTED_FIRST _all_bits_ _boundary_ _flag_mask_ _generate_next_value_ _inverted_ _member_map_ _member_names_ _member_type_ _new_member_ _singles_mask_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
ssl.VerifyMode|enum.IntEnum|CERT_NONE CERT_OPTIONAL CERT_REQUIRED _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
ssl._ASN1Object|builtins.tuple ssl._ASN1Object|_asdict _field_defaults _fields _make _replace fromname fromnid longname nid oid shortname
ssl.socket_error|builtins.OSError|
ssl.socket|socket.socket|
statistics.Counter|collections.Counter|
statistics.Decimal|decimal.Decimal|
statistics.Fraction|fractions.Fraction|
statistics.LinearRegression|builtins.tuple|_asdict _field_defaults _fields _make _replace intercept slope
statistics.NormalDist|builtins.object|_mu _sigma cdf from_samples inv_cdf mean median mode overlap pdf quantiles samples stdev variance zscore
statistics.StatisticsError|builtins.ValueError|
statistics.count|itertools.count|
statistics.defaultdict|collections.defaultdict|
statistics.groupby|itertools.groupby|
statistics.itemgetter|operator.itemgetter|
statistics.repeat|itertools.repeat|
string.Formatter|builtins.object|_vformat check_unused_args convert_field format format_field get_field get_value parse vformat
string.Template|builtins.object|_invalid braceidpattern delimiter flags get_identifiers idpattern is_valid pattern safe_substitute substitute template
struct.Struct|_struct.Struct|
struct.error|builtins.Exception|
subprocess.CalledProcessError|subprocess.SubprocessError|cmd output returncode stderr stdout
subprocess.CompletedProcess|builtins.object|args check_returncode returncode stderr stdout
subprocess.Popen|builtins.object|_check_timeout _child_created _close_pipe_fds _closed_child_pipe_fds _communicate _communication_started _devnull _execute_child _fileobj2output _get_devnull _get_handles _handle_exitstatus _input _input_offset _internal_poll _on_error_fd_closer _posix_spawn _remaining_time _save_input _sigint_wait_secs _stdin_write _translate_newlines _try_wait _wait _waitpid_lock args communicate encoding errors kill pid pipesize poll returncode send_signal stderr stdin stdout terminate text_mode universal_newlines wait
subprocess.SubprocessError|builtins.Exception|
subprocess.TimeoutExpired|subprocess.SubprocessError|cmd output stderr stdout timeout
sunau.Au_read|builtins.object|_data_pos _data_size _encoding _file _framerate _framesize _hdr_size _info _nchannels _opened _sampwidth _soundpos close getcompname getcomptype getfp getframerate getmark getmarkers getnchannels getnframes getparams getsampwidth initfp readframes rewind setpos tell
sunau.Au_write|builtins.object|_comptype _datalength _datawritten _ensure_header_written _file _form_length_pos _framerate _framesize _info _nchannels _nframes _nframeswritten _opened _patchheader _sampwidth _write_header close getcompname getcomptype getframerate getnchannels getnframes getparams getsampwidth initfp setcomptype setframerate setnchannels setnframes setparams setsampwidth tell writeframes writeframesraw
sunau.Error|builtins.Exception|
symtable.Class|symtable.SymbolTable|_Class__methods get_methods
symtable.Function|symtable.SymbolTable|_Function__frees _Function__globals _Function__idents_matching _Function__locals _Function__nonlocals _Function__params get_frees get_globals get_locals get_nonlocals get_parameters
symtable.StrEnum|enum.StrEnum|
symtable.SymbolTableFactory|builtins.object|_SymbolTableFactory__memo new
symtable.SymbolTableType|enum.StrEnum|ANNOTATION CLASS FUNCTION MODULE TYPE_ALIAS TYPE_PARAMETERS TYPE_VARIABLE _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_ _value_repr_
symtable.SymbolTable|builtins.object|_SymbolTable__check_children _filename _symbols _table get_children get_id get_identifiers get_lineno get_name get_symbols get_type has_children is_nested is_optimized lookup
symtable.Symbol|builtins.object|_Symbol__flags _Symbol__module_scope _Symbol__name _Symbol__namespaces _Symbol__scope _flags_str _scope_str get_name get_namespace get_namespaces is_annotated is_assigned is_declared_global is_free is_global is_imported is_local is_namespace is_nonlocal is_parameter is_referenced
tabnanny.NannyNag|builtins.Exception|get_line get_lineno get_msg line lineno msg
tabnanny.Whitespace|builtins.object|S T equal indent_level is_simple less longest_run_of_spaces n norm not_equal_witness not_less_witness nt raw
tarfile.AbsoluteLinkError|tarfile.FilterError|tarinfo
tarfile.AbsolutePathError|tarfile.FilterError|tarinfo
tarfile.CompressionError|tarfile.TarError|
tarfile.EOFHeaderError|tarfile.HeaderError|
tarfile.EmptyHeaderError|tarfile.HeaderError|
tarfile.ExFileObject|_io.BufferedReader|
tarfile.ExtractError|tarfile.TarError|
tarfile.FilterError|tarfile.TarError|
tarfile.HeaderError|tarfile.TarError|
tarfile.InvalidHeaderError|tarfile.HeaderError|
tarfile.LinkOutsideDestinationError|tarfile.FilterError|_path tarinfo
tarfile.OutsideDestinationError|tarfile.FilterError|_path tarinfo
tarfile.ReadError|tarfile.TarError|
tarfile.SpecialFileError|tarfile.FilterError|tarinfo
tarfile.StreamError|tarfile.TarError|
tarfile.SubsequentHeaderError|tarfile.HeaderError|
tarfile.TarError|builtins.Exception|
tarfile.TarFile|builtins.object|OPEN_METH _check _dbg _extfileobj _extract_member _extract_one _find_link_target _get_extract_tarinfo _get_filter_function _getmember _handle_fatal_error _handle_nonfatal_error _link_target _load _loaded _mode _tarfile add addfile bz2open chmod chown close closed copybufsize debug dereference devmajor devminor encoding errorlevel errors extract extractall extractfile extraction_filter fileobj fileobject firstmember format getmember getmembers getnames gettarinfo gid gname gzopen ignore_zeros inodes linkname list makedev makedir makefifo makefile makelink makeunknown members mode mtime name next offset open pax_headers size stream tarfile tarinfo taropen type uid uname utime xzopen
tarfile.TarInfo|builtins.object|_apply_pax_info _block _create_gnu_long_header _create_header _create_pax_generic_header _create_payload _decode_pax_field _link_target _posix_split_name _proc_builtin _proc_gnulong _proc_gnusparse_00 _proc_gnusparse_01 _proc_gnusparse_10 _proc_member _proc_pax _proc_sparse _sparse_structs _tarfile chksum create_gnu_header create_pax_global_header create_pax_header create_ustar_header devmajor devminor frombuf fromtarfile get_info gid gname isblk ischr isdev isdir isfifo isfile islnk isreg issparse issym linkname linkpath mode mtime name offset offset_data path pax_headers replace size sparse tarfile tobuf type uid uname
tarfile.TruncatedHeaderError|tarfile.HeaderError|
telnetlib.Telnet|builtins.object|close cookedq debuglevel eof expect fileno fill_rawq get_socket host iacseq interact irawq listener msg mt_interact open option_callback port process_rawq rawq rawq_getchar read_all read_eager read_lazy read_sb_data read_some read_until read_very_eager read_very_lazy sb sbdataq set_debuglevel set_option_negotiation_callback sock sock_avail timeout write
tempfile.SpooledTemporaryFile|builtins.object io.IOBase|_TemporaryFileArgs _abc_impl _check _file _max_size _rolled close closed detach encoding errors fileno flush isatty mode name newlines read read1 readable readinto readinto1 readline readlines rollover seek seekable tell truncate writable write writelines
tempfile.TemporaryDirectory|builtins.object|_cleanup _delete _finalizer _ignore_cleanup_errors _rmtree cleanup name
tempfile._TemporaryFileWrapper|builtins.object|* _closer close delete file name
termios.error|builtins.Exception|
textwrap.TextWrapper|builtins.object|_fix_sentence_endings _handle_long_word _munge_whitespace _split _split_chunks _wrap_chunks break_long_words break_on_hyphens drop_whitespace expand_tabs fill fix_sentence_endings initial_indent max_lines placeholder replace_whitespace sentence_end_re subsequent_indent tabsize unicode_whitespace_trans uspace width wordsep_re wordsep_simple_re wrap x
threading.Barrier|builtins.object|_action _break _cond _count _enter _exit _parties _release _state _timeout _wait abort broken n_waiting parties reset wait
threading.BoundedSemaphore|threading.Semaphore|_initial_value _value release
threading.BrokenBarrierError|builtins.RuntimeError|
threading.Condition|builtins.object|_acquire_restore _at_fork_reinit _is_owned _lock _release_save _waiters acquire notify notifyAll notify_all release wait wait_for
threading.Event|builtins.object|_at_fork_reinit _cond _flag clear isSet is_set set wait
threading.ExceptHookArgs|_thread._ExceptHookArgs|
threading.Lock|_thread.lock|
threading.Semaphore|builtins.object|_cond _value acquire release
threading.ThreadError|builtins.RuntimeError|
threading.Thread|builtins.object|_after_fork _args _bootstrap _bootstrap_inner _daemonic _delete _handle _ident _initialized _invoke_excepthook _is_stopped _kwargs _name _native_id _reset_internal_locks _set_ident _set_native_id _set_tstate_lock _started _stderr _stop _target _tstate_lock _wait_for_tstate_lock daemon getName ident isDaemon is_alive join name native_id run setDaemon setName start
threading.Timer|threading.Thread|args cancel finished function interval kwargs run
threading.WeakSet|_weakrefset.WeakSet|
threading.local|_thread._local|
time.struct_time|builtins.tuple|n_fields n_sequence_fields n_unnamed_fields tm_gmtoff tm_hour tm_isdst tm_mday tm_min tm_mon tm_sec tm_wday tm_yday tm_year tm_zone
timeit.Timer|builtins.object|autorange inner print_exc repeat src timeit timer
tkinter.BaseWidget|tkinter.Misc|_do _last_child_ids _name _setup _tclCommands _w children destroy master tk widgetName
tkinter.BitmapImage|tkinter.Image|
tkinter.BooleanVar|tkinter.Variable|_default get initialize set
tkinter.Button|tkinter.Widget|flash invoke
tkinter.CallWrapper|builtins.object|func subst widget
tkinter.Canvas|tkinter.Widget tkinter.XView tkinter.YView|_create addtag addtag_above addtag_all addtag_below addtag_closest addtag_enclosed addtag_overlapping addtag_withtag bbox canvasx canvasy coords create_arc create_bitmap create_image create_line create_oval create_polygon create_rectangle create_text create_window dchars delete dtag find find_above find_all find_below find_closest find_enclosed find_overlapping find_withtag focus gettags icursor index insert itemcget itemconfig itemconfigure lift lower move moveto postscript scale scan_dragto scan_mark select_adjust select_clear select_from select_item select_to tag_bind tag_lower tag_raise tag_unbind tkraise type
tkinter.Checkbutton|tkinter.Widget|_setup deselect flash invoke select toggle
tkinter.DoubleVar|tkinter.Variable|_default get
tkinter.Entry|tkinter.Widget tkinter.XView|delete get icursor index insert scan_dragto scan_mark select_adjust select_clear select_from select_present select_range select_to selection_adjust selection_clear selection_from selection_present selection_range selection_to
tkinter.EventType|builtins.str enum.Enum enum.StrEnum|Activate Button ButtonPress ButtonRelease Circulate CirculateRequest ClientMessage Colormap Configure ConfigureRequest Create Deactivate Destroy Enter Expose FocusIn FocusOut GraphicsExpose Gravity Key KeyPress KeyRelease Keymap Leave Map MapRequest Mapping Motion MouseWheel NoExpose Property Reparent ResizeRequest Selection SelectionClear SelectionRequest Unmap VirtualEvent Visibility _generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_
tkinter.Event|builtins.object|
tkinter.Frame|tkinter.Widget|
tkinter.Grid|builtins.object|bbox columnconfigure config configure forget grid grid_bbox grid_columnconfigure grid_configure grid_forget grid_info grid_location grid_propagate grid_remove grid_rowconfigure grid_size grid_slaves info location propagate rowconfigure size slaves
tkinter.Image|builtins.object|_last_id config configure height name tk type width
tkinter.IntVar|tkinter.Variable|_default get
tkinter.LabelFrame|tkinter.Widget|
tkinter.Label|tkinter.Widget|
tkinter.Listbox|tkinter.Widget tkinter.XView tkinter.YView|activate bbox curselection delete get index insert itemcget itemconfig itemconfigure nearest scan_dragto scan_mark see select_anchor select_clear select_includes select_set selection_anchor selection_clear selection_includes selection_set size
tkinter.Menubutton|tkinter.Widget|
tkinter.Menu|tkinter.Widget|activate add add_cascade add_checkbutton add_command add_radiobutton add_separator delete entrycget entryconfig entryconfigure index insert insert_cascade insert_checkbutton insert_command insert_radiobutton insert_separator invoke post tk_popup type unpost xposition yposition
tkinter.Message|tkinter.Widget|
tkinter.Misc|builtins.object|_Misc__winfo_getint _Misc__winfo_parseitem _bind _configure _displayof _getboolean _getconfigure _getconfigure1 _getdoubles _getints _grid_configure _gridconvvalue _last_child_ids _nametowidget _noarg_ _options _register _report_exception _root _subst_format _subst_format_str _substitute _tclCommands _unbind _windowingsystem after after_cancel after_idle after_info anchor bbox bell bind bind_all bind_class bindtags busy busy_cget busy_config busy_configure busy_current busy_forget busy_hold busy_status cget char clipboard_append clipboard_clear clipboard_get columnconfigure config configure deletecommand delta destroy event_add event_delete event_generate event_info focus focus_displayof focus_force focus_get focus_lastfor focus_set getboolean getdouble getint getvar grab_current grab_release grab_set grab_set_global grab_status grid_anchor grid_bbox grid_columnconfigure grid_location grid_propagate grid_rowconfigure grid_size grid_slaves height image_names image_types info_patchlevel keycode keys keysym keysym_num lift lower mainloop nametowidget num option_add option_clear option_get option_readfile pack_propagate pack_slaves place_slaves propagate quit register rowconfigure selection_clear selection_get selection_handle selection_own selection_own_get send send_event serial setvar size slaves state time tk_bisque tk_busy tk_busy_cget tk_busy_config tk_busy_configure tk_busy_current tk_busy_forget tk_busy_hold tk_busy_status tk_focusFollowsMouse tk_focusNext tk_focusPrev tk_setPalette tk_strictMotif tkraise type unbind unbind_all unbind_class update update_idletasks wait_variable wait_visibility wait_window waitvar widget width winfo_atom winfo_atomname winfo_cells winfo_children winfo_class winfo_colormapfull winfo_containing winfo_depth winfo_exists winfo_fpixels winfo_geometry winfo_height winfo_id winfo_interps winfo_ismapped winfo_manager winfo_name winfo_parent winfo_pathname winfo_pixels winfo_pointerx winfo_pointerxy winfo_pointery winfo_reqheight winfo_reqwidth winfo_rgb winfo_rootx winfo_rooty winfo_screen winfo_screencells winfo_screendepth winfo_screenheight winfo_screenmmheight winfo_screenmmwidth winfo_screenvisual winfo_screenwidth winfo_server winfo_toplevel winfo_viewable winfo_visual winfo_visualid winfo_visualsavailable winfo_vrootheight winfo_vrootwidth winfo_vrootx winfo_vrooty winfo_width winfo_x winfo_y x x_root y y_root
tkinter.OptionMenu|tkinter.Menubutton|_OptionMenu__menu destroy menuname widgetName
tkinter.Pack|builtins.object|config configure forget info pack pack_configure pack_forget pack_info pack_propagate pack_slaves propagate slaves
tkinter.PanedWindow|tkinter.Widget|add forget identify panecget paneconfig paneconfigure panes proxy proxy_coord proxy_forget proxy_place remove sash sash_coord sash_mark sash_place
tkinter.PhotoImage|tkinter.Image|blank cget copy copy_replace data get put read subsample transparency_get transparency_set write zoom
tkinter.Place|builtins.object|config configure forget info place place_configure place_forget place_info place_slaves slaves
tkinter.Radiobutton|tkinter.Widget|deselect flash invoke select
tkinter.Scale|tkinter.Widget|coords get identify set
tkinter.Scrollbar|tkinter.Widget|activate delta fraction get identify set
tkinter.Spinbox|tkinter.Widget tkinter.XView|bbox delete get icursor identify index insert invoke scan scan_dragto scan_mark selection selection_adjust selection_clear selection_element selection_from selection_present selection_range selection_to
tkinter.StringVar|tkinter.Variable|_default get
tkinter.TclError|_tkinter.TclError|
tkinter.Text|tkinter.Widget tkinter.XView tkinter.YView|_tag_bind bbox compare count debug delete dlineinfo dump edit edit_modified edit_redo edit_reset edit_separator edit_undo get image_cget image_configure image_create image_names index insert mark_gravity mark_names mark_next mark_previous mark_set mark_unset peer_create peer_names replace scan_dragto scan_mark search see tag_add tag_bind tag_cget tag_config tag_configure tag_delete tag_lower tag_names tag_nextrange tag_prevrange tag_raise tag_ranges tag_remove tag_unbind window_cget window_config window_configure window_create window_names yview_pickplace
tkinter.Tk|tkinter.Misc tkinter.Wm|* _loadtk _tclCommands _tkloaded _w children destroy last_exc last_traceback last_type last_value loadtk master readprofile report_callback_exception tk
tkinter.Toplevel|tkinter.BaseWidget tkinter.Wm|
tkinter.Variable|builtins.object|_default _name _register _root _tclCommands _tk get initialize set trace trace_add trace_info trace_remove trace_variable trace_vdelete trace_vinfo
tkinter.Widget|tkinter.BaseWidget tkinter.Grid tkinter.Pack tkinter.Place tkinter.tix.Form|
tkinter.Wm|builtins.object|aspect attributes client colormapwindows command deiconify focusmodel forget frame geometry grid group iconbitmap iconify iconmask iconname iconphoto iconposition iconwindow manage maxsize minsize overrideredirect positionfrom protocol resizable sizefrom state title transient withdraw wm_aspect wm_attributes wm_client wm_colormapwindows wm_command wm_deiconify wm_focusmodel wm_forget wm_frame wm_geometry wm_grid wm_group wm_iconbitmap wm_iconify wm_iconmask wm_iconname wm_iconphoto wm_iconposition wm_iconwindow wm_manage wm_maxsize wm_minsize wm_overrideredirect wm_positionfrom wm_protocol wm_resizable wm_sizefrom wm_state wm_title wm_transient wm_withdraw
tkinter.XView|builtins.object|xview xview_moveto xview_scroll
tkinter.YView|builtins.object|yview yview_moveto yview_scroll
tkinter.colorchooser.Chooser|tkinter.commondialog.Dialog|_fixoptions _fixresult command
tkinter.colorchooser.Dialog|tkinter.commondialog.Dialog|
tkinter.commondialog.Dialog|builtins.object|_fixoptions _fixresult _test_callback command master options show
tkinter.commondialog.Frame|tkinter.Frame|
tkinter.dialog.Button|tkinter.Button|
tkinter.dialog.Dialog|tkinter.Widget|destroy num widgetName
tkinter.dialog.Pack|tkinter.Pack|
tkinter.dialog.TclError|_tkinter.TclError|
tkinter.dialog.Widget|tkinter.Widget|
tkinter.dnd.DndHandler|builtins.object|_DndHandler__dnd cancel finish initial_button initial_widget on_motion on_release release_pattern root save_cursor source target
tkinter.dnd.Icon|builtins.object|attach canvas detach dnd_end id label move name press putback where x_off x_orig y_off y_orig
tkinter.dnd.Tester|builtins.object|canvas dnd_accept dnd_commit dnd_enter dnd_leave dnd_motion dndid top
tkinter.filedialog.Button|tkinter.Button|
tkinter.filedialog.Dialog|tkinter.dialog.Dialog|
tkinter.filedialog.Directory|tkinter.commondialog.Dialog|_fixresult command directory
tkinter.filedialog.Entry|tkinter.Entry|
tkinter.filedialog.FileDialog|builtins.object|botframe cancel_button cancel_command directory dirs dirs_double_event dirs_select_event dirsbar files files_double_event files_select_event filesbar filter filter_button filter_command get_filter get_selection go how master midframe ok_button ok_command ok_event quit selection set_filter set_selection title top
tkinter.filedialog.Frame|tkinter.Frame|
tkinter.filedialog.Listbox|tkinter.Listbox|
tkinter.filedialog.LoadFileDialog|tkinter.filedialog.FileDialog|ok_command title
tkinter.filedialog.Open|tkinter.filedialog._Dialog|_fixresult command
tkinter.filedialog.SaveAs|tkinter.filedialog._Dialog|command
tkinter.filedialog.SaveFileDialog|tkinter.filedialog.FileDialog|ok_command title
tkinter.filedialog.Scrollbar|tkinter.Scrollbar|
tkinter.filedialog.Tk|tkinter.Tk|
tkinter.filedialog.Toplevel|tkinter.Toplevel|
tkinter.filedialog._Dialog|tkinter.commondialog.Dialog|_fixoptions _fixresult filename
tkinter.font.Font|builtins.object|_call _get _mkdict _set _split _tk actual cget config configure copy counter delete_font measure metrics name
tkinter.getdouble|builtins.float|
tkinter.getint|builtins.int|
tkinter.messagebox.Dialog|tkinter.commondialog.Dialog|
tkinter.messagebox.Message|tkinter.commondialog.Dialog|command
tkinter.scrolledtext.Frame|tkinter.Frame|
tkinter.scrolledtext.Grid|tkinter.Grid|
tkinter.scrolledtext.Pack|tkinter.Pack|
tkinter.scrolledtext.Place|tkinter.Place|
tkinter.scrolledtext.Scrollbar|tkinter.Scrollbar|
tkinter.scrolledtext.ScrolledText|tkinter.Text|frame vbar
tkinter.scrolledtext.Text|tkinter.Text|
tkinter.simpledialog.BaseWidget|tkinter.BaseWidget|
tkinter.simpledialog.BitmapImage|tkinter.BitmapImage|
tkinter.simpledialog.BooleanVar|tkinter.BooleanVar|
tkinter.simpledialog.Button|tkinter.Button|
tkinter.simpledialog.CallWrapper|tkinter.CallWrapper|
tkinter.simpledialog.Canvas|tkinter.Canvas|
tkinter.simpledialog.Checkbutton|tkinter.Checkbutton|
tkinter.simpledialog.Dialog|tkinter.Toplevel|apply body buttonbox cancel destroy initial_focus ok parent result validate
tkinter.simpledialog.DoubleVar|tkinter.DoubleVar|
tkinter.simpledialog.Entry|tkinter.Entry|
tkinter.simpledialog.EventType|tkinter.EventType|
tkinter.simpledialog.Event|tkinter.Event|
tkinter.simpledialog.Frame|tkinter.Frame|
tkinter.simpledialog.Grid|tkinter.Grid|
tkinter.simpledialog.Image|tkinter.Image|
tkinter.simpledialog.IntVar|tkinter.IntVar|
tkinter.simpledialog.LabelFrame|tkinter.LabelFrame|
tkinter.simpledialog.Label|tkinter.Label|
tkinter.simpledialog.Listbox|tkinter.Listbox|
tkinter.simpledialog.Menubutton|tkinter.Menubutton|
tkinter.simpledialog.Menu|tkinter.Menu|
tkinter.simpledialog.Message|tkinter.Message|
tkinter.simpledialog.Misc|tkinter.Misc|
tkinter.simpledialog.OptionMenu|tkinter.OptionMenu|
tkinter.simpledialog.Pack|tkinter.Pack|
tkinter.simpledialog.PanedWindow|tkinter.PanedWindow|
tkinter.simpledialog.PhotoImage|tkinter.PhotoImage|
tkinter.simpledialog.Place|tkinter.Place|
tkinter.simpledialog.Radiobutton|tkinter.Radiobutton|
tkinter.simpledialog.Scale|tkinter.Scale|
tkinter.simpledialog.Scrollbar|tkinter.Scrollbar|
tkinter.simpledialog.SimpleDialog|builtins.object|cancel default done frame go message num return_event root wm_delete_window
tkinter.simpledialog.Spinbox|tkinter.Spinbox|
tkinter.simpledialog.StringVar|tkinter.StringVar|
tkinter.simpledialog.TclError|_tkinter.TclError|
tkinter.simpledialog.Text|tkinter.Text|
tkinter.simpledialog.Tk|tkinter.Tk|
tkinter.simpledialog.Toplevel|tkinter.Toplevel|
tkinter.simpledialog.Variable|tkinter.Variable|
tkinter.simpledialog.Widget|tkinter.Widget|
tkinter.simpledialog.Wm|tkinter.Wm|
tkinter.simpledialog.XView|tkinter.XView|
tkinter.simpledialog.YView|tkinter.YView|
tkinter.simpledialog.getdouble|builtins.float|
tkinter.simpledialog.getint|builtins.int|
tkinter.tix.Balloon|tkinter.tix.TixWidget|bind_widget unbind_widget
tkinter.tix.BaseWidget|tkinter.BaseWidget|
tkinter.tix.BitmapImage|tkinter.BitmapImage|
tkinter.tix.BooleanVar|tkinter.BooleanVar|
tkinter.tix.ButtonBox|tkinter.tix.TixWidget|add invoke
tkinter.tix.Button|tkinter.Button|
tkinter.tix.CObjView|tkinter.tix.TixWidget|
tkinter.tix.CallWrapper|tkinter.CallWrapper|
tkinter.tix.Canvas|tkinter.Canvas|
tkinter.tix.CheckList|tkinter.tix.TixWidget|autosetmode close getmode getselection getstatus open setstatus
tkinter.tix.Checkbutton|tkinter.Checkbutton|
tkinter.tix.ComboBox|tkinter.tix.TixWidget|add_history append_history insert pick
tkinter.tix.Control|tkinter.tix.TixWidget|decrement increment invoke update
tkinter.tix.DialogShell|tkinter.tix.TixWidget|center popdown popup
tkinter.tix.DirList|tkinter.tix.TixWidget|chdir
tkinter.tix.DirSelectBox|tkinter.tix.TixWidget|
tkinter.tix.DirSelectDialog|tkinter.tix.TixWidget|popdown popup
tkinter.tix.DirTree|tkinter.tix.TixWidget|chdir
tkinter.tix.DisplayStyle|builtins.object|_options config delete stylename tk
tkinter.tix.DoubleVar|tkinter.DoubleVar|
tkinter.tix.Entry|tkinter.Entry|
tkinter.tix.EventType|tkinter.EventType|
tkinter.tix.Event|tkinter.Event|
tkinter.tix.ExFileSelectBox|tkinter.tix.TixWidget|filter invoke
tkinter.tix.ExFileSelectDialog|tkinter.tix.TixWidget|popdown popup
tkinter.tix.FileEntry|tkinter.tix.TixWidget|file_dialog invoke
tkinter.tix.FileSelectBox|tkinter.tix.TixWidget|apply_filter invoke
tkinter.tix.FileSelectDialog|tkinter.tix.TixWidget|popdown popup
tkinter.tix.Form|builtins.object|check config forget form grid info slaves
tkinter.tix.Frame|tkinter.Frame|
tkinter.tix.Grid|tkinter.XView tkinter.YView tkinter.tix.TixWidget|anchor_clear anchor_get anchor_set cnf delete_column delete_row edit_apply edit_set entrycget entryconfigure info_bbox info_exists move_column move_row nearest set size_column size_row unset
tkinter.tix.HList|tkinter.XView tkinter.YView tkinter.tix.TixWidget|add add_child anchor_clear anchor_set column_width delete_all delete_entry delete_offsprings delete_siblings dragsite_clear dragsite_set dropsite_clear dropsite_set entrycget entryconfigure header_cget header_configure header_create header_delete header_exist header_exists header_size hide_entry indicator_cget indicator_configure indicator_create indicator_delete indicator_exists indicator_size info_anchor info_bbox info_children info_data info_dragsite info_dropsite info_exists info_hidden info_next info_parent info_prev info_selection item_cget item_configure item_create item_delete item_exists nearest see selection_clear selection_includes selection_set show_entry
tkinter.tix.Image|tkinter.Image|
tkinter.tix.InputOnly|tkinter.tix.TixWidget|
tkinter.tix.IntVar|tkinter.IntVar|
tkinter.tix.LabelEntry|tkinter.tix.TixWidget|
tkinter.tix.LabelFrame|tkinter.tix.TixWidget|
tkinter.tix.Label|tkinter.Label|
tkinter.tix.ListNoteBook|tkinter.tix.TixWidget|add page pages raise_page
tkinter.tix.Listbox|tkinter.Listbox|
tkinter.tix.Menubutton|tkinter.Menubutton|
tkinter.tix.Menu|tkinter.Menu|
tkinter.tix.Message|tkinter.Message|
tkinter.tix.Meter|tkinter.tix.TixWidget|
tkinter.tix.Misc|tkinter.Misc|
tkinter.tix.NoteBookFrame|tkinter.tix.TixWidget|
tkinter.tix.NoteBook|tkinter.tix.TixWidget|add delete page pages raise_page raised
tkinter.tix.OptionMenu|tkinter.tix.TixWidget|add_command add_separator delete disable enable
tkinter.tix.Pack|tkinter.Pack|
tkinter.tix.PanedWindow|tkinter.tix.TixWidget|add delete forget panecget paneconfigure panes
tkinter.tix.PhotoImage|tkinter.PhotoImage|
tkinter.tix.Place|tkinter.Place|
tkinter.tix.PopupMenu|tkinter.tix.TixWidget|bind_widget post_widget unbind_widget
tkinter.tix.Radiobutton|tkinter.Radiobutton|
tkinter.tix.ResizeHandle|tkinter.tix.TixWidget|attach_widget detach_widget hide show
tkinter.tix.Scale|tkinter.Scale|
tkinter.tix.Scrollbar|tkinter.Scrollbar|
tkinter.tix.ScrolledGrid|tkinter.tix.Grid|cnf
tkinter.tix.ScrolledHList|tkinter.tix.TixWidget|
tkinter.tix.ScrolledListBox|tkinter.tix.TixWidget|
tkinter.tix.ScrolledTList|tkinter.tix.TixWidget|
tkinter.tix.ScrolledText|tkinter.tix.TixWidget|
tkinter.tix.ScrolledWindow|tkinter.tix.TixWidget|
tkinter.tix.Select|tkinter.tix.TixWidget|add invoke
tkinter.tix.Shell|tkinter.tix.TixWidget|
tkinter.tix.Spinbox|tkinter.Spinbox|
tkinter.tix.StdButtonBox|tkinter.tix.TixWidget|invoke
tkinter.tix.StringVar|tkinter.StringVar|
tkinter.tix.TList|tkinter.XView tkinter.YView tkinter.tix.TixWidget|active_clear active_set anchor_clear anchor_set delete dragsite_clear dragsite_set dropsite_clear dropsite_set info_active info_anchor info_down info_left info_right info_selection info_size info_up insert nearest see selection_clear selection_includes selection_set
tkinter.tix.TclError|_tkinter.TclError|
tkinter.tix.Text|tkinter.Text|
tkinter.tix.TixSubWidget|tkinter.tix.TixWidget|destroy destroy_physically
tkinter.tix.TixWidget|tkinter.Widget|* _subwidget_name _subwidget_names config_all image_create image_delete set_silent subwidget subwidget_list subwidgets_all widgetName
tkinter.tix.Tk|tkinter.Tk tkinter.tix.tixCommand|destroy
tkinter.tix.Toplevel|tkinter.Toplevel|
tkinter.tix.Tree|tkinter.tix.TixWidget|autosetmode close getmode open setmode
tkinter.tix.Variable|tkinter.Variable|
tkinter.tix.Widget|tkinter.Widget|
tkinter.tix.Wm|tkinter.Wm|
tkinter.tix.XView|tkinter.XView|
tkinter.tix.YView|tkinter.YView|
tkinter.tix.getdouble|builtins.float|
tkinter.tix.getint|builtins.int|
tkinter.tix.tixCommand|builtins.object|tix_addbitmapdir tix_cget tix_configure tix_filedialog tix_getbitmap tix_getimage tix_option_get tix_resetoptions
tkinter.ttk.Button|tkinter.ttk.Widget|invoke
tkinter.ttk.Checkbutton|tkinter.ttk.Widget|invoke
tkinter.ttk.Combobox|tkinter.ttk.Entry|current set
tkinter.ttk.Entry|tkinter.Entry tkinter.ttk.Widget|bbox identify validate
tkinter.ttk.Frame|tkinter.ttk.Widget|
tkinter.ttk.LabelFrame|tkinter.ttk.Labelframe|
tkinter.ttk.LabeledScale|tkinter.ttk.Frame|_LabeledScale__tracecb _adjust _label_top _last_valid _variable destroy label scale value
tkinter.ttk.Labelframe|tkinter.ttk.Widget|
tkinter.ttk.Label|tkinter.ttk.Widget|
tkinter.ttk.Menubutton|tkinter.ttk.Widget|
tkinter.ttk.Notebook|tkinter.ttk.Widget|add enable_traversal forget hide identify index insert select tab tabs
tkinter.ttk.OptionMenu|tkinter.ttk.Menubutton|_callback _variable destroy set_menu
tkinter.ttk.PanedWindow|tkinter.ttk.Panedwindow|
tkinter.ttk.Panedwindow|tkinter.PanedWindow tkinter.ttk.Widget|forget insert pane sashpos
tkinter.ttk.Progressbar|tkinter.ttk.Widget|start step stop
tkinter.ttk.Radiobutton|tkinter.ttk.Widget|invoke
tkinter.ttk.Scale|tkinter.Scale tkinter.ttk.Widget|configure get
tkinter.ttk.Scrollbar|tkinter.Scrollbar tkinter.ttk.Widget|
tkinter.ttk.Separator|tkinter.ttk.Widget|
tkinter.ttk.Sizegrip|tkinter.ttk.Widget|
tkinter.ttk.Spinbox|tkinter.ttk.Entry|set
tkinter.ttk.Style|builtins.object|_name configure element_create element_names element_options layout lookup map master theme_create theme_names theme_settings theme_use tk
tkinter.ttk.Treeview|tkinter.XView tkinter.YView tkinter.ttk.Widget|_selection bbox column delete detach exists focus get_children heading identify identify_column identify_element identify_region identify_row index insert item move next parent prev reattach see selection selection_add selection_remove selection_set selection_toggle set set_children tag_bind tag_configure tag_has
tkinter.ttk.Widget|tkinter.Widget|identify instate state
tokenize.StopTokenizing|builtins.Exception|
tokenize.TextIOWrapper|_io.TextIOWrapper|
tokenize.TokenError|builtins.Exception|
tokenize.TokenInfo|builtins.tuple tokenize.TokenInfo|_asdict _field_defaults _fields _make _replace end exact_type line start string type
tokenize.Untokenizer|builtins.object|add_whitespace compat encoding escape_brackets prev_col prev_row prev_type tokens untokenize
tomllib.TOMLDecodeError|builtins.ValueError|
trace.CoverageResults|builtins.object|calledfuncs callers counter counts infile is_ignored_filename outfile update write_results write_results_file
trace.Trace|builtins.object|_calledfuncs _caller_cache _callers counts donothing file_module_function_of globaltrace globaltrace_countfuncs globaltrace_lt globaltrace_trackcallers ignore infile localtrace localtrace_count localtrace_trace localtrace_trace_and_count outfile pathtobasename results run runctx runfunc start_time trace
traceback.ANSIColors|_colorize.ANSIColors|
traceback.FrameSummary|builtins.object|_dedented_lines _line _lines _lines_dedented _original_line _original_lines _set_lines colno end_colno end_lineno filename line lineno locals name
traceback.StackSummary|builtins.list|_extract_from_extended_frame_gen _should_show_carets extract format format_frame_summary from_list
traceback.TracebackException|builtins.object|_exc_type _format_syntax_error _have_exc_type _is_syntax_error _load_lines _str end_lineno end_offset exc_type exc_type_module exc_type_qualname exc_type_str exception_group_depth exceptions filename format format_exception_only from_exception lineno max_group_depth max_group_width msg need_close offset print stack text
traceback.suppress|contextlib.suppress|
tracemalloc.BaseFilter|builtins.object|_match inclusive
tracemalloc.DomainFilter|tracemalloc.BaseFilter|_domain _match domain
tracemalloc.Filter|tracemalloc.BaseFilter|_filename_pattern _match _match_frame _match_frame_impl _match_traceback all_frames domain filename_pattern inclusive lineno
tracemalloc.Frame|builtins.object|_frame filename lineno
tracemalloc.Iterable|collections.abc.Iterable|
tracemalloc.Sequence|collections.abc.Sequence|
tracemalloc.Snapshot|builtins.object|_filter_trace _group_by compare_to count dump filter_traces load size statistics traceback_limit traces
tracemalloc.StatisticDiff|builtins.object|_sort_key count count_diff size size_diff traceback
tracemalloc.Statistic|builtins.object|_sort_key count size traceback
tracemalloc.Traceback|collections.abc.Sequence|_abc_impl _frames _total_nframe format total_nframe
tracemalloc.Trace|builtins.object|_trace domain size traceback
tty.error|termios.error|
turtle.Canvas|tkinter.Canvas|
turtle.Pen|turtle.Turtle|
turtle.RawPen|turtle.RawTurtle|
turtle.RawTurtle|turtle.TNavigator turtle.TPen|_cc _clear _clearstamp _color _colorstr _creatingPoly _delay _drawturtle _fillitem _fillpath _getshapepoly _goto _hidden_from_screen _item _newLine _orient _poly _polytrafo _position _rotate _shapetrafo _shearfactor _shown _stretchfactor _tilt _tracer _undo _undobuffersize _undogoto _update _update_data _write begin_fill begin_poly clear clearstamp clearstamps clone cumulate currentLine currentLineItem dot drawingLineItem end_fill end_poly filling get_poly get_shapepoly getpen getscreen getturtle items onclick ondrag onrelease ptr reset screen screens settiltangle setundobuffer shape shapesize shapetransform shearfactor stamp stampItems teleport tilt tiltangle turtle turtlesize undo undobuffer undobufferentries write
turtle.ScrolledCanvas|tkinter.Frame|_canvas _rootwindow addtag addtag_above addtag_all addtag_below addtag_closest addtag_enclosed addtag_overlapping addtag_withtag adjustScrolls bbox bg bind canvasx canvasy canvheight canvwidth cget config coords create_arc create_bitmap create_image create_line create_oval create_polygon create_rectangle create_text create_window dchars delete dtag find find_above find_all find_below find_closest find_enclosed find_overlapping find_withtag focus_force gettags height hscroll icursor index insert itemcget itemconfig itemconfigure move moveto onResize postscript reset scale scan_dragto scan_mark select_adjust select_clear select_from select_item select_to tag_bind tag_lower tag_raise tag_unbind type unbind vscroll width xview xview_moveto xview_scroll yview yview_moveto yview_scroll
turtle.Shape|builtins.object|_data _type addcomponent
turtle.TNavigator|builtins.object|DEFAULT_ANGLEOFFSET DEFAULT_ANGLEORIENT DEFAULT_MODE START_ORIENTATION _angleOffset _angleOrient _degreesPerAU _delay _fullcircle _go _goto _mode _orient _position _rotate _setDegreesPerAU _setmode _tracer back backward bk circle cumulate degrees distance fd forward goto heading home left lt pos position radians reset right rt seth setheading setpos setposition setx sety speed teleport towards undobuffer xcor ycor
turtle.TPen|builtins.object|_color _colorstr _drawing _fillcolor _newLine _outlinewidth _pencolor _pensize _reset _resizemode _shapetrafo _shearfactor _shown _speed _stretchfactor _tilt _update color down fillcolor hideturtle ht isdown isvisible pd pen pencolor pendown pensize penup pu resizemode showturtle speed st teleport undobuffer up width
turtle.Tbuffer|builtins.object|buffer bufsize cumulate nr_of_items pop ptr push reset
turtle.Terminator|builtins.Exception|
turtle.TurtleGraphicsError|builtins.Exception|
turtle.TurtleScreenBase|builtins.object|_bgcolor _blankimage _createimage _createline _createpoly _delay _delete _drawimage _drawline _drawpoly _image _iscolorstring _listen _onclick _ondrag _onkeypress _onkeyrelease _onrelease _onscreenclick _ontimer _pointlist _rescale _resize _setbgpic _setscrollregion _type _update _window_size _write canvheight canvwidth cv mainloop numinput textinput xscale yscale
turtle.TurtleScreen|turtle.TurtleScreenBase|_RUNNING _bgpic _bgpicname _bgpics _color _colormode _colorstr _delayvalue _incrementudc _keys _mode _pen _shapes _tracing _turtles _updatecounter addshape bgcolor bgpic clear clearscreen colormode delay getcanvas getshapes listen mode onclick onkey onkeypress onkeyrelease onscreenclick ontimer register_shape reset resetscreen screensize setworldcoordinates tracer turtles update window_height window_width xscale yscale
turtle.Turtle|turtle.RawTurtle|_pen _screen
turtle.Vec2D|builtins.tuple|rotate
types.AsyncGeneratorType|builtins.async_generator|
types.BuiltinFunctionType|builtins.builtin_function_or_method|
types.BuiltinMethodType|builtins.builtin_function_or_method|
types.CellType|builtins.cell|
types.ClassMethodDescriptorType|builtins.classmethod_descriptor|
types.CodeType|builtins.code|
types.CoroutineType|builtins.coroutine|
types.DynamicClassAttribute|builtins.object|deleter fdel fget fset getter overwrite_doc setter
types.EllipsisType|builtins.ellipsis|
types.FrameType|builtins.frame|
types.FunctionType|builtins.function|
types.GeneratorType|builtins.generator|
types.GenericAlias|builtins.object|
types.GetSetDescriptorType|builtins.getset_descriptor|
types.LambdaType|builtins.function|
types.MappingProxyType|builtins.mappingproxy|
types.MemberDescriptorType|builtins.member_descriptor|
types.MethodDescriptorType|builtins.method_descriptor|
types.MethodType|builtins.method|
types.MethodWrapperType|builtins.method-wrapper|
types.ModuleType|builtins.module|
types.NoneType|builtins.NoneType|
types.NotImplementedType|builtins.NotImplementedType|
types.SimpleNamespace|builtins.object|*
types.TracebackType|builtins.traceback|
types.UnionType|builtins.object|
types.WrapperDescriptorType|builtins.wrapper_descriptor|
typing.ABCMeta|abc.ABCMeta|
typing.AbstractSet|collections.abc.Set|
typing.Annotated|builtins.object|_class_getitem_inner
typing.Any|builtins.object|
typing.AsyncContextManager|contextlib.AbstractAsyncContextManager|
typing.AsyncGenerator|collections.abc.AsyncGenerator|
typing.AsyncIterable|collections.abc.AsyncIterable|
typing.AsyncIterator|collections.abc.AsyncIterator|
typing.Awaitable|collections.abc.Awaitable|
typing.BinaryIO|typing.IO|write
typing.ByteString|collections.abc.ByteString|
typing.Callable|collections.abc.Callable|
typing.ChainMap|collections.ChainMap|
typing.Collection|collections.abc.Collection|
typing.Container|collections.abc.Container|
typing.ContextManager|contextlib.AbstractContextManager|
typing.Coroutine|collections.abc.Coroutine|
typing.Counter|collections.Counter|
typing.DefaultDict|collections.defaultdict|
typing.Deque|collections.deque|
typing.Dict|builtins.dict|
typing.ForwardRef|typing._Final|_evaluate
typing.FrozenSet|builtins.frozenset|
typing.Generator|collections.abc.Generator|
typing.GenericAlias|types.GenericAlias|
typing.Generic|builtins.object|_is_protocol
typing.Hashable|collections.abc.Hashable|
typing.IO|typing.Generic|close closed fileno flush isatty mode name read readable readline readlines seek seekable tell truncate writable write writelines
typing.ItemsView|collections.abc.ItemsView|
typing.Iterable|collections.abc.Iterable|
typing.Iterator|collections.abc.Iterator|
typing.KeysView|collections.abc.KeysView|
typing.List|builtins.list|
typing.MappingView|collections.abc.MappingView|
typing.Mapping|collections.abc.Mapping|
typing.Match|re.Match|
typing.MethodDescriptorType|builtins.method_descriptor|
typing.MethodWrapperType|builtins.method-wrapper|
typing.MutableMapping|collections.abc.MutableMapping|
typing.MutableSequence|collections.abc.MutableSequence|
typing.MutableSet|collections.abc.MutableSet|
typing.NamedTupleMeta|builtins.type|
typing.NewType|builtins.object|
typing.OrderedDict|collections.OrderedDict|
typing.ParamSpecArgs|builtins.object typing._Final typing._Immutable|
typing.ParamSpecKwargs|builtins.object typing._Final typing._Immutable|
typing.ParamSpec|builtins.object typing._BoundVarianceMixin typing._Final typing._Immutable typing._PickleUsingNameMixin typing._TypeVarLike|args has_default kwargs
typing.Pattern|re.Pattern|
typing.Protocol|typing.Generic|_abc_impl _is_protocol _is_runtime_protocol
typing.Reversible|collections.abc.Reversible|
typing.Sequence|collections.abc.Sequence|
typing.Set|builtins.set collections.abc.Set|
typing.Sized|collections.abc.Sized|
typing.SupportsAbs|typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol
typing.SupportsBytes|typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol
typing.SupportsComplex|typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol
typing.SupportsFloat|typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol
typing.SupportsIndex|typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol
typing.SupportsInt|typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol
typing.SupportsRound|typing.Protocol|_abc_impl _is_protocol _is_runtime_protocol
typing.TextIO|typing.IO|buffer encoding errors line_buffering newlines
typing.Text|builtins.str|
typing.Tuple|builtins.tuple|
typing.TypeAliasType|builtins.object|
typing.TypeVarTuple|builtins.object typing._Final typing._Immutable typing._PickleUsingNameMixin|has_default
typing.TypeVar|builtins.object typing._BoundVarianceMixin typing._Final typing._Immutable typing._PickleUsingNameMixin typing._TypeVarLike|has_default
typing.Type|builtins.type|
typing.ValuesView|collections.abc.ValuesView|
typing.WrapperDescriptorType|builtins.wrapper_descriptor|
typing._BoundVarianceMixin|builtins.object|
typing._Final|builtins.object|
typing._Immutable|builtins.object|
typing._PickleUsingNameMixin|builtins.object|
typing._TypeVarLike|builtins.object|
typing.defaultdict|collections.defaultdict|
typing.io|builtins.object|BinaryIO IO TextIO
typing.re|builtins.object|Match Pattern
unicodedata.UCD|builtins.object|bidirectional category combining decimal decomposition digit east_asian_width is_normalized lookup mirrored name normalize numeric unidata_version
unittest.BaseTestSuite|unittest.suite.BaseTestSuite|
unittest.FunctionTestCase|unittest.case.FunctionTestCase|
unittest.IsolatedAsyncioTestCase|unittest.async_case.IsolatedAsyncioTestCase|
unittest.SkipTest|unittest.case.SkipTest|
unittest.TestCase|unittest.case.TestCase|
unittest.TestLoader|unittest.loader.TestLoader|
unittest.TestProgram|unittest.main.TestProgram|
unittest.TestResult|unittest.result.TestResult|
unittest.TestSuite|unittest.suite.TestSuite|
unittest.TextTestResult|unittest.runner.TextTestResult|
unittest.TextTestRunner|unittest.runner.TextTestRunner|
unittest.async_case.IsolatedAsyncioTestCase|unittest.case.TestCase|_asyncioCallsQueue _asyncioCallsTask _asyncioLoopRunner _asyncioRunner _asyncioTestContext _asyncioTestLoop _callAsync _callCleanup _callMaybeAsync _callSetUp _callTearDown _callTestMethod _classSetupFailed _class_cleanups _setupAsyncioLoop _setupAsyncioRunner _tearDownAsyncioLoop _tearDownAsyncioRunner addAsyncCleanup asyncSetUp asyncTearDown debug enterAsyncContext loop_factory run
unittest.async_case.TestCase|unittest.case.TestCase|
unittest.case.FunctionTestCase|unittest.case.TestCase|_classSetupFailed _class_cleanups _description _setUpFunc _tearDownFunc _testFunc id runTest setUp shortDescription tearDown
unittest.case.SkipTest|builtins.Exception|
unittest.case.TestCase|builtins.object|_addDuration _addExpectedFailure _addSkip _addUnexpectedSuccess _assertNotWarns _baseAssertEqual _callCleanup _callSetUp _callTearDown _callTestMethod _cleanups _deprecate _diffThreshold _feedErrorsToResult _formatMessage _getAssertEqualityFunc _outcome _subtest _testMethodDoc _testMethodName _truncateMessage _type_equality_funcs addClassCleanup addCleanup addTypeEqualityFunc assertAlmostEqual assertAlmostEquals assertCountEqual assertDictContainsSubset assertDictEqual assertEqual assertEquals assertFalse assertGreater assertGreaterEqual assertIn assertIs assertIsInstance assertIsNone assertIsNot assertIsNotNone assertLess assertLessEqual assertListEqual assertLogs assertMultiLineEqual assertNoLogs assertNotAlmostEqual assertNotAlmostEquals assertNotEqual assertNotEquals assertNotIn assertNotIsInstance assertNotRegex assertNotRegexpMatches assertRaises assertRaisesRegex assertRaisesRegexp assertRegex assertRegexpMatches assertSequenceEqual assertSetEqual assertTrue assertTupleEqual assertWarns assertWarnsRegex assert_ countTestCases debug defaultTestResult doClassCleanups doCleanups enterClassContext enterContext expectedFailure expecting_failure fail failIf failIfAlmostEqual failIfEqual failUnless failUnlessAlmostEqual failUnlessEqual failUnlessRaises failureException id longMessage maxDiff run setUp setUpClass shortDescription skipTest subTest tearDown tearDownClass
unittest.loader.TestLoader|builtins.object|_find_test_path _find_tests _get_directory_containing_module _get_module_from_name _get_name_from_path _loading_packages _match_path _top_level_dir discover errors getTestCaseNames loadTestsFromModule loadTestsFromName loadTestsFromNames loadTestsFromTestCase sortTestMethodsUsing suiteClass testMethodPrefix testNamePatterns
unittest.main.TestProgram|builtins.object|_discovery_parser _do_discovery _getDiscoveryArgParser _getMainArgParser _getParentArgParser _initArgParsers _main_parser _print_help buffer catchbreak createTests defaultTest durations epilog exit failfast module parseArgs pattern print_help prog progName result runTests start tb_locals test testLoader testNamePatterns testNames testRunner top usageExit verbosity warnings
unittest.main.main|unittest.main.TestProgram|
unittest.main|unittest.main.TestProgram|
unittest.mock.AsyncMagicMixin|unittest.mock.MagicMixin|
unittest.mock.AsyncMockMixin|unittest.mock.Base|_execute_mock_call assert_any_await assert_awaited assert_awaited_once assert_awaited_once_with assert_awaited_with assert_has_awaits assert_not_awaited await_args await_args_list await_count co_argcount co_flags co_kwonlyargcount co_posonlyargcount co_varnames reset_mock
unittest.mock.AsyncMock|unittest.mock.AsyncMagicMixin unittest.mock.AsyncMockMixin unittest.mock.Mock|
unittest.mock.Base|builtins.object|_mock_return_value _mock_side_effect
unittest.mock.CallableMixin|unittest.mock.Base|_execute_mock_call _increment_mock_call _mock_call _mock_check_sig call_args call_count called side_effect
unittest.mock.CodeType|builtins.code|
unittest.mock.InvalidSpecError|builtins.Exception|
unittest.mock.MagicMixin|unittest.mock.Base|_mock_set_magics
unittest.mock.MagicMock|unittest.mock.MagicMixin unittest.mock.Mock|mock_add_spec reset_mock
unittest.mock.MagicProxy|unittest.mock.Base|create_mock name parent
unittest.mock.MethodType|builtins.method|
unittest.mock.Mock|unittest.mock.CallableMixin unittest.mock.NonCallableMock|
unittest.mock.ModuleType|builtins.module|
unittest.mock.NonCallableMagicMock|unittest.mock.MagicMixin unittest.mock.NonCallableMock|mock_add_spec
unittest.mock.NonCallableMock|unittest.mock.Base|* _NonCallableMock__get_return_value _NonCallableMock__get_side_effect _NonCallableMock__return_value_doc _NonCallableMock__set_return_value _NonCallableMock__set_side_effect _call_matcher _calls_repr _extract_mock_name _format_mock_call_signature _format_mock_failure_message _get_call_signature_from_name _get_child_mock _lock _mock_add_spec _mock_name _mock_new_name _mock_new_parent _mock_parent _mock_return_value _mock_side_effect _spec_class assert_any_call assert_called assert_called_once assert_called_once_with assert_called_with assert_has_calls assert_not_called attach_mock call_args call_args_list call_count called configure_mock method_calls mock_add_spec mock_calls reset_mock return_value side_effect
unittest.mock.PropertyMock|unittest.mock.Mock|_get_child_mock
unittest.mock.ThreadingMixin|unittest.mock.Base|DEFAULT_TIMEOUT _ThreadingMixin__get_event _get_child_mock _mock_call reset_mock wait_until_any_call_with wait_until_called
unittest.mock.ThreadingMock|unittest.mock.MagicMixin unittest.mock.Mock unittest.mock.ThreadingMixin|
unittest.mock.partial|functools.partial|
unittest.result.TestResult|builtins.object|_clean_tracebacks _exc_info_to_string _is_relevant_tb_level _mirrorOutput _moduleSetUpFailed _original_stderr _original_stdout _previousTestClass _remove_unittest_tb_frames _restoreStdout _setupStdout _stderr_buffer _stdout_buffer _testRunEntered addDuration addError addExpectedFailure addFailure addSkip addSubTest addSuccess addUnexpectedSuccess buffer collectedDurations errors expectedFailures failfast failures printErrors shouldStop skipped startTest startTestRun stderr stdout stop stopTest stopTestRun tb_locals tb_next testsRun unexpectedSuccesses wasSuccessful
unittest.runner.TextTestResult|unittest.result.TestResult|_newline _write_status addError addExpectedFailure addFailure addSkip addSubTest addSuccess addUnexpectedSuccess descriptions dots durations getDescription printErrorList printErrors separator1 separator2 showAll startTest stream
unittest.runner.TextTestRunner|builtins.object|_makeResult _printDurations buffer descriptions durations failfast resultclass run stream tb_locals verbosity warnings
unittest.suite.BaseTestSuite|builtins.object|_cleanup _removeTestAtIndex _removed_tests _tests addTest addTests countTestCases debug run
unittest.suite.TestSuite|unittest.suite.BaseTestSuite|_addClassOrModuleLevelException _classSetupFailed _createClassOrModuleLevelException _get_previous_module _handleClassSetUp _handleModuleFixture _handleModuleTearDown _moduleSetUpFailed _previousTestClass _tearDownPreviousClass _testRunEntered debug run
unittest.util.Counter|collections.Counter|
urllib.error.ContentTooShortError|urllib.error.URLError|content
urllib.error.HTTPError|urllib.error.URLError urllib.response.addinfourl|_HTTPError__super_init code filename fp hdrs headers msg reason url
urllib.error.URLError|builtins.OSError|args filename reason
urllib.parse.DefragResultBytes|urllib.parse.DefragResult urllib.parse._ResultMixinBytes|_decoded_counterpart geturl
urllib.parse.DefragResult|builtins.tuple urllib.parse.DefragResult urllib.parse._ResultMixinStr|_asdict _encoded_counterpart _field_defaults _fields _make _replace fragment geturl url
urllib.parse.ParseResultBytes|urllib.parse.ParseResult urllib.parse._NetlocResultMixinBytes|_decoded_counterpart geturl
urllib.parse.ParseResult|builtins.tuple urllib.parse.ParseResult urllib.parse._NetlocResultMixinStr|_asdict _encoded_counterpart _field_defaults _fields _make _replace fragment geturl netloc params path query scheme
urllib.parse.Quoter|collections.defaultdict|safe
urllib.parse.ResultBase|urllib.parse._NetlocResultMixinStr|
urllib.parse.SplitResultBytes|urllib.parse.SplitResult urllib.parse._NetlocResultMixinBytes|_decoded_counterpart geturl
urllib.parse.SplitResult|builtins.tuple urllib.parse.SplitResult urllib.parse._NetlocResultMixinStr|_asdict _encoded_counterpart _field_defaults _fields _make _replace fragment geturl netloc path query scheme
urllib.parse._NetlocResultMixinBase|builtins.object|hostname password port username
urllib.parse._NetlocResultMixinBytes|urllib.parse._NetlocResultMixinBase urllib.parse._ResultMixinBytes|_hostinfo _userinfo
urllib.parse._NetlocResultMixinStr|urllib.parse._NetlocResultMixinBase urllib.parse._ResultMixinStr|_hostinfo _userinfo
urllib.parse._ResultMixinBytes|builtins.object|decode
urllib.parse._ResultMixinStr|builtins.object|encode
urllib.request.AbstractBasicAuthHandler|builtins.object|_parse_realm add_password http_error_auth_reqed http_request http_response https_request https_response passwd retry_http_basic_auth rx
urllib.request.AbstractDigestAuthHandler|builtins.object|add_password get_algorithm_impls get_authorization get_cnonce get_entity_digest http_error_auth_reqed last_nonce nonce_count passwd reset_retry_count retried retry_http_digest_auth
urllib.request.AbstractHTTPHandler|urllib.request.BaseHandler|_debuglevel _get_content_length do_open do_request_ msg set_http_debuglevel sock url
urllib.request.BaseHandler|builtins.object|add_parent close handler_order parent
urllib.request.CacheFTPHandler|urllib.request.FTPHandler|cache check_cache clear_cache connect_ftp delay max_conns setMaxConns setTimeout soonest timeout
urllib.request.ContentTooShortError|urllib.error.ContentTooShortError|
urllib.request.DataHandler|urllib.request.BaseHandler|data_open
urllib.request.FTPHandler|urllib.request.BaseHandler|connect_ftp ftp_open
urllib.request.FancyURLopener|urllib.request.URLopener|auth_cache get_user_passwd http_error_301 http_error_302 http_error_303 http_error_307 http_error_308 http_error_401 http_error_407 http_error_default maxtries prompt_user_passwd redirect_internal retry_http_basic_auth retry_https_basic_auth retry_proxy_http_basic_auth retry_proxy_https_basic_auth tries
urllib.request.FileHandler|urllib.request.BaseHandler|file_open get_names names open_local_file
urllib.request.HTTPBasicAuthHandler|urllib.request.AbstractBasicAuthHandler urllib.request.BaseHandler|auth_header http_error_401
urllib.request.HTTPCookieProcessor|urllib.request.BaseHandler|cookiejar http_request http_response https_request https_response
urllib.request.HTTPDefaultErrorHandler|urllib.request.BaseHandler|http_error_default
urllib.request.HTTPDigestAuthHandler|urllib.request.AbstractDigestAuthHandler urllib.request.BaseHandler|auth_header handler_order http_error_401
urllib.request.HTTPErrorProcessor|urllib.request.BaseHandler|handler_order http_response https_response
urllib.request.HTTPError|urllib.error.HTTPError|
urllib.request.HTTPHandler|urllib.request.AbstractHTTPHandler|http_open http_request
urllib.request.HTTPPasswordMgrWithDefaultRealm|urllib.request.HTTPPasswordMgr|find_user_password
urllib.request.HTTPPasswordMgrWithPriorAuth|urllib.request.HTTPPasswordMgrWithDefaultRealm|add_password authenticated is_authenticated update_authenticated
urllib.request.HTTPPasswordMgr|builtins.object|add_password find_user_password is_suburi passwd reduce_uri
urllib.request.HTTPRedirectHandler|urllib.request.BaseHandler|http_error_301 http_error_302 http_error_303 http_error_307 http_error_308 inf_msg max_redirections max_repeats redirect_dict redirect_request
urllib.request.HTTPSHandler|urllib.request.AbstractHTTPHandler|_check_hostname _context check_hostname https_open https_request
urllib.request.OpenerDirector|builtins.object|_call_chain _open add_handler addheaders close data error handle_error handle_open handlers open process_request process_response timeout
urllib.request.ProxyBasicAuthHandler|urllib.request.AbstractBasicAuthHandler urllib.request.BaseHandler|auth_header http_error_407
urllib.request.ProxyDigestAuthHandler|urllib.request.AbstractDigestAuthHandler urllib.request.BaseHandler|auth_header handler_order http_error_407
urllib.request.ProxyHandler|urllib.request.BaseHandler|handler_order proxies proxy_open
urllib.request.Request|builtins.object|_data _parse _tunnel_host add_header add_unredirected_header data full_url get_full_url get_header get_method has_header has_proxy header_items headers host method origin_req_host remove_header selector set_proxy type unredirected_hdrs unverifiable
urllib.request.URLError|urllib.error.URLError|
urllib.request.URLopener|builtins.object|_URLopener__tempfiles _URLopener__unlink _https_connection _open_generic_http addheader addheaders cert_file cleanup close ftpcache http_error http_error_default key_file open open_data open_file open_ftp open_http open_https open_local_file open_unknown open_unknown_proxy post_handshake_auth proxies retrieve tempcache type version
urllib.request.UnknownHandler|urllib.request.BaseHandler|unknown_open
urllib.request.addclosehook|urllib.response.addclosehook|
urllib.request.addinfourl|urllib.response.addinfourl|
urllib.request.ftpwrapper|builtins.object|busy close dirs endtransfer file_close ftp host init keepalive passwd port real_close refcount retrfile timeout user
urllib.response.addbase|tempfile._TemporaryFileWrapper|fp
urllib.response.addclosehook|urllib.response.addbase|close closehook hookargs
urllib.response.addinfourl|urllib.response.addinfo|code getcode geturl status url
urllib.response.addinfo|urllib.response.addbase|headers info
urllib.robotparser.Entry|builtins.object|allowance applies_to delay req_rate rulelines useragents
urllib.robotparser.RequestRate|builtins.tuple|_asdict _field_defaults _fields _make _replace requests seconds
urllib.robotparser.RobotFileParser|builtins.object|_add_entry allow_all can_fetch crawl_delay default_entry delay disallow_all entries host last_checked modified mtime parse path read req_rate request_rate set_url site_maps sitemaps url
urllib.robotparser.RuleLine|builtins.object|allowance applies_to path
uu.Error|builtins.Exception|
uuid.Enum|enum.Enum|
uuid.SafeUUID|enum.Enum|_generate_next_value_ _member_map_ _member_names_ _member_type_ _new_member_ _unhashable_values_ _unhashable_values_map_ _use_args_ _value2member_map_ _value_repr_ safe unknown unsafe
uuid.UUID|builtins.object|bytes bytes_le clock_seq clock_seq_hi_variant clock_seq_low fields hex int is_safe node time time_hi_version time_low time_mid urn variant version
uuid.bytes_|builtins.bytes|
uuid.int_|builtins.int|
venv.EnvBuilder|builtins.object|_call_new_python _same_path _setup_pip _venv_path bin_name bin_path cfg_path clear clear_directory create create_configuration create_git_ignore_file ensure_directories env_dir env_exe env_exec_cmd env_name executable inc_path install_scripts lib_path orig_prompt post_setup prompt python_dir python_exe replace_variables scm_ignore_files setup_python setup_scripts symlink_or_copy symlinks system_site_packages upgrade upgrade_dependencies upgrade_deps with_pip
warnings.WarningMessage|builtins.object|_WARNING_DETAILS _category_name category file filename line lineno message source
warnings.catch_warnings|builtins.object|_entered _filter _filters _module _record _showwarning _showwarnmsg_impl filters showwarning
warnings.deprecated|builtins.object|category message stacklevel
wave.Chunk|chunk.Chunk|
wave.Error|builtins.Exception|
wave.Wave_read|builtins.object|_compname _comptype _convert _data_chunk _data_seek_needed _file _fmt_chunk_read _framerate _framesize _i_opened_the_file _nchannels _nframes _read_fmt_chunk _sampwidth _soundpos close getcompname getcomptype getfp getframerate getmark getmarkers getnchannels getnframes getparams getsampwidth initfp readframes rewind setpos tell
wave.Wave_write|builtins.object|_compname _comptype _convert _data_length_pos _datalength _datawritten _ensure_header_written _file _form_length_pos _framerate _headerwritten _i_opened_the_file _nchannels _nframes _nframeswritten _patchheader _sampwidth _write_header close getcompname getcomptype getframerate getmark getmarkers getnchannels getnframes getparams getsampwidth initfp setcomptype setframerate setmark setnchannels setnframes setparams setsampwidth tell writeframes writeframesraw
weakref.CallableProxyType|builtins.object|
weakref.KeyedRef|weakref.ReferenceType|key
weakref.ProxyType|builtins.object|
weakref.ReferenceType|builtins.object|
weakref.WeakKeyDictionary|collections.abc.MutableMapping|_abc_impl _commit_removals _dirty_len _iterating _pending_removals _remove _scrub_removals copy data get items keyrefs keys pop popitem setdefault update values
weakref.WeakMethod|weakref.ReferenceType|_alive _func_ref _meth_type
weakref.WeakSet|_weakrefset.WeakSet|
weakref.WeakValueDictionary|collections.abc.MutableMapping|_abc_impl _commit_removals _iterating _pending_removals _remove copy data get items itervaluerefs keys pop popitem setdefault update valuerefs values
weakref.finalize|builtins.object|_Info _dirty _exitfunc _index_iter _registered_with_atexit _registry _select_for_exit _shutdown alive args atexit detach func index kwargs peek weakref
weakref.ref|weakref.ReferenceType|
webbrowser.BackgroundBrowser|webbrowser.GenericBrowser|open
webbrowser.BaseBrowser|builtins.object|args basename name open open_new open_new_tab
webbrowser.Chrome|webbrowser.UnixBrowser|background remote_action remote_action_newtab remote_action_newwin remote_args
webbrowser.Chromium|webbrowser.Chrome|
webbrowser.Edge|webbrowser.UnixBrowser|background remote_action remote_action_newtab remote_action_newwin remote_args
webbrowser.Elinks|webbrowser.UnixBrowser|background redirect_stdout remote_action remote_action_newtab remote_action_newwin remote_args
webbrowser.Epiphany|webbrowser.UnixBrowser|background raise_opts remote_action remote_action_newwin remote_args
webbrowser.Error|builtins.Exception|
webbrowser.Galeon|webbrowser.UnixBrowser|background raise_opts remote_action remote_action_newwin remote_args
webbrowser.GenericBrowser|webbrowser.BaseBrowser|args basename name open
webbrowser.Grail|webbrowser.BaseBrowser|_find_grail_rc _remote open
webbrowser.Konqueror|webbrowser.BaseBrowser|open
webbrowser.Mozilla|webbrowser.UnixBrowser|background remote_action remote_action_newtab remote_action_newwin remote_args
webbrowser.Netscape|webbrowser.UnixBrowser|background raise_opts remote_action remote_action_newtab remote_action_newwin remote_args
webbrowser.Opera|webbrowser.UnixBrowser|background remote_action remote_action_newtab remote_action_newwin remote_args
webbrowser.UnixBrowser|webbrowser.BaseBrowser|_invoke background open raise_opts redirect_stdout remote_action remote_action_newtab remote_action_newwin remote_args
wsgiref.handlers.BaseCGIHandler|wsgiref.handlers.SimpleHandler|origin_server
wsgiref.handlers.BaseHandler|builtins.object|_convert_string_type _flush _validate_status _write add_cgi_vars bytes_sent cleanup_headers client_is_modern close environ error_body error_headers error_output error_status finish_content finish_response get_scheme get_stderr get_stdin handle_error headers headers_class headers_sent http_version log_exception origin_server os_environ result result_is_file run send_headers send_preamble sendfile server_software set_content_length setup_environ start_response status traceback_limit write wsgi_file_wrapper wsgi_multiprocess wsgi_multithread wsgi_run_once wsgi_version
wsgiref.handlers.CGIHandler|wsgiref.handlers.BaseCGIHandler|os_environ wsgi_run_once
wsgiref.handlers.FileWrapper|wsgiref.util.FileWrapper|
wsgiref.handlers.Headers|wsgiref.headers.Headers|
wsgiref.handlers.IISCGIHandler|wsgiref.handlers.BaseCGIHandler|os_environ wsgi_run_once
wsgiref.handlers.SimpleHandler|wsgiref.handlers.BaseHandler|_flush _write add_cgi_vars base_env get_stderr get_stdin stderr stdin stdout wsgi_multiprocess wsgi_multithread
wsgiref.headers.Headers|builtins.object|_convert_string_type _headers add_header get get_all items keys setdefault values
wsgiref.simple_server.BaseHTTPRequestHandler|http.server.BaseHTTPRequestHandler|
wsgiref.simple_server.HTTPServer|http.server.HTTPServer|
wsgiref.simple_server.ServerHandler|wsgiref.handlers.SimpleHandler|close server_software
wsgiref.simple_server.SimpleHandler|wsgiref.handlers.SimpleHandler|
wsgiref.simple_server.WSGIRequestHandler|http.server.BaseHTTPRequestHandler|command get_environ get_stderr handle raw_requestline request_handler request_version requestline server_version
wsgiref.simple_server.WSGIServer|http.server.HTTPServer|application base_environ get_app server_bind set_app setup_environ
wsgiref.types.Any|typing.Any|
wsgiref.types.Callable|collections.abc.Callable|
wsgiref.types.ErrorStream|typing.Protocol|_abc_impl _is_protocol flush write writelines
wsgiref.types.FileWrapper|typing.Protocol|_abc_impl _is_protocol
wsgiref.types.InputStream|typing.Protocol|_abc_impl _is_protocol read readline readlines
wsgiref.types.Iterable|collections.abc.Iterable|
wsgiref.types.Iterator|collections.abc.Iterator|
wsgiref.types.Protocol|typing.Protocol|
wsgiref.types.StartResponse|typing.Protocol|_abc_impl _is_protocol
wsgiref.types.TracebackType|builtins.traceback|
wsgiref.util.FileWrapper|builtins.object|blksize close filelike
wsgiref.validate.ErrorWrapper|builtins.object|close errors flush write writelines
wsgiref.validate.InputWrapper|builtins.object|close input read readline readlines
wsgiref.validate.IteratorWrapper|builtins.object|check_start_response close closed iterator original_iterator
wsgiref.validate.PartialIteratorWrapper|builtins.object|iterator
wsgiref.validate.WSGIWarning|builtins.Warning|
wsgiref.validate.WriteWrapper|builtins.object|writer
xdrlib.BytesIO|_io.BytesIO|
xdrlib.ConversionError|xdrlib.Error|
xdrlib.Error|builtins.Exception|msg
xdrlib.Packer|builtins.object|_Packer__buf get_buf get_buffer pack_array pack_bool pack_bytes pack_double pack_enum pack_farray pack_float pack_fopaque pack_fstring pack_hyper pack_int pack_list pack_opaque pack_string pack_uhyper pack_uint reset
xdrlib.Unpacker|builtins.object|_Unpacker__buf _Unpacker__pos done get_buffer get_position reset set_position unpack_array unpack_bool unpack_bytes unpack_double unpack_enum unpack_farray unpack_float unpack_fopaque unpack_fstring unpack_hyper unpack_int unpack_list unpack_opaque unpack_string unpack_uhyper unpack_uint
xml.dom.DOMException|builtins.Exception|_get_code
xml.dom.DomstringSizeErr|xml.dom.DOMException|code
xml.dom.HierarchyRequestErr|xml.dom.DOMException|code
xml.dom.IndexSizeErr|xml.dom.DOMException|code
xml.dom.InuseAttributeErr|xml.dom.DOMException|code
xml.dom.InvalidAccessErr|xml.dom.DOMException|code
xml.dom.InvalidCharacterErr|xml.dom.DOMException|code
xml.dom.InvalidModificationErr|xml.dom.DOMException|code
xml.dom.InvalidStateErr|xml.dom.DOMException|code
xml.dom.NamespaceErr|xml.dom.DOMException|code
xml.dom.NoDataAllowedErr|xml.dom.DOMException|code
xml.dom.NoModificationAllowedErr|xml.dom.DOMException|code
xml.dom.NodeFilter.NodeFilter|builtins.object|FILTER_ACCEPT FILTER_REJECT FILTER_SKIP SHOW_ALL SHOW_ATTRIBUTE SHOW_CDATA_SECTION SHOW_COMMENT SHOW_DOCUMENT SHOW_DOCUMENT_FRAGMENT SHOW_DOCUMENT_TYPE SHOW_ELEMENT SHOW_ENTITY SHOW_ENTITY_REFERENCE SHOW_NOTATION SHOW_PROCESSING_INSTRUCTION SHOW_TEXT acceptNode
xml.dom.Node|builtins.object|ATTRIBUTE_NODE CDATA_SECTION_NODE COMMENT_NODE DOCUMENT_FRAGMENT_NODE DOCUMENT_NODE DOCUMENT_TYPE_NODE ELEMENT_NODE ENTITY_NODE ENTITY_REFERENCE_NODE NOTATION_NODE PROCESSING_INSTRUCTION_NODE TEXT_NODE
xml.dom.NotFoundErr|xml.dom.DOMException|code
xml.dom.NotSupportedErr|xml.dom.DOMException|code
xml.dom.SyntaxErr|xml.dom.DOMException|code
xml.dom.UserDataHandler|builtins.object|NODE_CLONED NODE_DELETED NODE_IMPORTED NODE_RENAMED
xml.dom.ValidationErr|xml.dom.DOMException|code
xml.dom.WrongDocumentErr|xml.dom.DOMException|code
xml.dom.expatbuilder.ElementInfo|builtins.object|_attr_info _model getAttributeType getAttributeTypeNS isElementContent isEmpty isId isIdNS tagName
xml.dom.expatbuilder.ExpatBuilderNS|xml.dom.expatbuilder.ExpatBuilder xml.dom.expatbuilder.Namespaces|reset
xml.dom.expatbuilder.ExpatBuilder|builtins.object|AttlistDeclHandler CharacterDataHandler CommentHandler ElementDeclHandler EndCdataSectionHandler EndDoctypeDeclHandler EndElementHandler EntityDeclHandler ExternalEntityRefHandler NotationDeclHandler ProcessingInstructionHandler StartCdataSectionHandler StartDoctypeDeclHandler StartElementHandler XmlDeclHandler _cdata _cdata_continue _elem_info _filter _finish_end_element _finish_start_element _handle_white_text_nodes _intern_setdefault _model _options _parser _seq _setup_subset attlist_decl_handler buffer_text character_data_handler character_data_handler_cdata comment_handler createParser curNode data doctype document element_decl_handler encoding end_cdata_section_handler end_doctype_decl_handler end_element_handler entity_decl_handler external_entity_ref_handler first_element_handler getParser install internalSubset notation_decl_handler ordered_attributes ownerDocument parseFile parseString pi_handler reset specified_attributes standalone start_cdata_section_handler start_doctype_decl_handler start_element_handler value version xml_decl_handler
xml.dom.expatbuilder.FilterCrutch|builtins.object|EndElementHandler StartElementHandler _builder _level _old_end _old_start
xml.dom.expatbuilder.FilterVisibilityController|builtins.object|_nodetype_mask acceptNode filter startContainer
xml.dom.expatbuilder.FragmentBuilderNS|xml.dom.expatbuilder.FragmentBuilder xml.dom.expatbuilder.Namespaces|_getNSattrs reset
xml.dom.expatbuilder.FragmentBuilder|xml.dom.expatbuilder.ExpatBuilder|_getDeclarations _getNSattrs _source context curNode document external_entity_ref_handler fragment originalDocument parseFile parseString reset
xml.dom.expatbuilder.InternalSubsetExtractor|xml.dom.expatbuilder.ExpatBuilder|DefaultHandler EndDoctypeDeclHandler StartDoctypeDeclHandler StartElementHandler end_doctype_decl_handler getSubset install parseFile parseString start_doctype_decl_handler start_element_handler subset
xml.dom.expatbuilder.Namespaces|builtins.object|StartNamespaceDeclHandler _initNamespaces _ns_ordered_prefixes createParser curNode end_element_handler install namespace_prefixes ownerDocument ownerElement start_element_handler start_namespace_decl_handler value
xml.dom.expatbuilder.NodeFilter|xml.dom.NodeFilter.NodeFilter|
xml.dom.expatbuilder.Node|xml.dom.Node|
xml.dom.expatbuilder.ParseEscape|builtins.Exception|
xml.dom.expatbuilder.Rejecter|xml.dom.expatbuilder.FilterCrutch|EndElementHandler StartElementHandler _level end_element_handler start_element_handler
xml.dom.expatbuilder.Skipper|xml.dom.expatbuilder.FilterCrutch|EndElementHandler StartElementHandler _builder _level end_element_handler start_element_handler
xml.dom.minicompat.EmptyNodeList|builtins.tuple|_get_length _set_length item length
xml.dom.minicompat.NodeList|builtins.list|_get_length _set_length item length
xml.dom.minidom.AttributeList|xml.dom.minidom.NamedNodeMap|
xml.dom.minidom.Attr|xml.dom.minidom.Node|_child_node_types _get_isId _get_localName _get_name _get_prefix _get_schemaType _get_specified _get_value _is_id _localName _magic_id_count _magic_id_nodes _name _prefix _set_name _set_prefix _set_value _value attributes childNodes data isId localName name namespaceURI nodeName nodeType nodeValue ownerDocument ownerElement prefix schemaType specified unlink value
xml.dom.minidom.CDATASection|xml.dom.minidom.Text|nodeName nodeType writexml
xml.dom.minidom.CharacterData|xml.dom.minidom.Childless xml.dom.minidom.Node|_data _get_data _get_length _set_data appendData data deleteData insertData length nextSibling nodeValue ownerDocument parentNode previousSibling replaceData substringData
xml.dom.minidom.Childless|builtins.object|_get_firstChild _get_lastChild appendChild attributes childNodes firstChild hasChildNodes insertBefore lastChild normalize removeChild replaceChild
xml.dom.minidom.Comment|xml.dom.minidom.CharacterData|_data nodeName nodeType writexml
xml.dom.minidom.DOMImplementationLS|xml.dom.xmlbuilder.DOMImplementationLS|
xml.dom.minidom.DOMImplementation|xml.dom.xmlbuilder.DOMImplementationLS|_create_document _features createDocument createDocumentType doctype getInterface hasFeature implementation ownerDocument parentNode publicId systemId
xml.dom.minidom.DocumentFragment|xml.dom.minidom.Node|_child_node_types attributes childNodes nodeName nodeType nodeValue parentNode
xml.dom.minidom.DocumentLS|xml.dom.xmlbuilder.DocumentLS|
xml.dom.minidom.DocumentType|xml.dom.minidom.Childless xml.dom.minidom.Identified xml.dom.minidom.Node|_get_internalSubset _seq actualEncoding cloneNode encoding entities internalSubset name nodeName nodeType nodeValue notations publicId systemId version writexml
xml.dom.minidom.Document|xml.dom.minidom.Node xml.dom.xmlbuilder.DocumentLS|_child_node_types _create_entity _create_notation _elem_info _get_actualEncoding _get_doctype _get_documentElement _get_documentURI _get_elem_info _get_encoding _get_errorHandler _get_standalone _get_strictErrorChecking _get_version _id_cache _id_search_stack _localName _magic_id_count actualEncoding appendChild attributes childNodes cloneNode createAttribute createAttributeNS createCDATASection createComment createDocumentFragment createElement createElementNS createProcessingInstruction createTextNode data doctype documentElement documentURI encoding errorHandler getElementById getElementsByTagName getElementsByTagNameNS implementation importNode isSupported name namespaceURI nextSibling nodeName nodeType nodeValue ownerDocument parentNode prefix previousSibling removeChild renameNode standalone strictErrorChecking tagName unlink value version writexml
xml.dom.minidom.ElementInfo|builtins.object|getAttributeType getAttributeTypeNS isElementContent isEmpty isId isIdNS tagName
xml.dom.minidom.Element|xml.dom.minidom.Node|_attrs _attrsNS _child_node_types _ensure_attributes _get_attributes _get_localName _get_tagName _is_id _localName _magic_id_count _magic_id_nodes attributes childNodes getAttribute getAttributeNS getAttributeNode getAttributeNodeNS getElementsByTagName getElementsByTagNameNS hasAttribute hasAttributeNS hasAttributes localName namespaceURI nextSibling nodeName nodeType nodeValue ownerDocument parentNode prefix previousSibling removeAttribute removeAttributeNS removeAttributeNode removeAttributeNodeNS schemaType setAttribute setAttributeNS setAttributeNode setAttributeNodeNS setIdAttribute setIdAttributeNS setIdAttributeNode tagName unlink value writexml
xml.dom.minidom.EmptyNodeList|xml.dom.minicompat.EmptyNodeList|
xml.dom.minidom.Entity|xml.dom.minidom.Identified xml.dom.minidom.Node|_get_actualEncoding _get_encoding _get_version actualEncoding appendChild attributes childNodes encoding insertBefore nodeName nodeType nodeValue notationName removeChild replaceChild version
xml.dom.minidom.Identified|builtins.object|_get_publicId _get_systemId _identified_mixin_init publicId systemId
xml.dom.minidom.NamedNodeMap|builtins.object|_attrs _attrsNS _cmp _get_length _ownerElement get getNamedItem getNamedItemNS item items itemsNS keys keysNS length ownerDocument ownerElement removeNamedItem removeNamedItemNS setNamedItem setNamedItemNS value values
xml.dom.minidom.NodeList|xml.dom.minicompat.NodeList|
xml.dom.minidom.Node|xml.dom.Node|_call_user_data_handler _get_childNodes _get_firstChild _get_lastChild _get_localName _user_data appendChild childNodes cloneNode data firstChild getInterface getUserData hasChildNodes insertBefore isSameNode isSupported lastChild localName namespaceURI nextSibling normalize ownerDocument parentNode prefix previousSibling removeChild replaceChild setUserData toprettyxml toxml unlink
xml.dom.minidom.Notation|xml.dom.minidom.Childless xml.dom.minidom.Identified xml.dom.minidom.Node|nodeName nodeType nodeValue
xml.dom.minidom.ProcessingInstruction|xml.dom.minidom.Childless xml.dom.minidom.Node|_get_nodeName _get_nodeValue _set_nodeName _set_nodeValue data nodeName nodeType nodeValue target writexml
xml.dom.minidom.ReadOnlySequentialNamedNodeMap|builtins.object|_get_length _seq getNamedItem getNamedItemNS item length removeNamedItem removeNamedItemNS setNamedItem setNamedItemNS
xml.dom.minidom.Text|xml.dom.minidom.CharacterData|_get_isWhitespaceInElementContent _get_wholeText attributes data isWhitespaceInElementContent nodeName nodeType ownerDocument replaceWholeText splitText wholeText writexml
xml.dom.minidom.TypeInfo|builtins.object|_get_name _get_namespace name namespace
xml.dom.pulldom.DOMEventStream|builtins.object|_emit _slurp bufsize clear expandNode getEvent lastEvent parser pulldom reset stream
xml.dom.pulldom.ErrorHandler|builtins.object|error fatalError warning
xml.dom.pulldom.PullDOM|xml.sax.handler.ContentHandler|_current_context _locator _ns_contexts _xmlns_attrs buildDocument characters clear comment document documentFactory elementStack endDocument endElement endElementNS endPrefixMapping firstEvent ignorableWhitespace lastEvent pending_events pop processingInstruction push setDocumentLocator startDocument startElement startElementNS startPrefixMapping value
xml.dom.pulldom.SAX2DOM|xml.dom.pulldom.PullDOM|characters ignorableWhitespace processingInstruction startElement startElementNS
xml.dom.xmlbuilder.DOMBuilderFilter|builtins.object|FILTER_ACCEPT FILTER_INTERRUPT FILTER_REJECT FILTER_SKIP _get_whatToShow acceptNode startContainer whatToShow
xml.dom.xmlbuilder.DOMBuilder|builtins.object|ACTION_APPEND_AS_CHILDREN ACTION_INSERT_AFTER ACTION_INSERT_BEFORE ACTION_REPLACE _get_entityResolver _get_errorHandler _get_filter _legal_actions _options _parse_bytestream _set_entityResolver _set_errorHandler _set_filter _settings canSetFeature entityResolver errorHandler filter getFeature parse parseURI parseWithContext setFeature supportsFeature
xml.dom.xmlbuilder.DOMEntityResolver|builtins.object|_create_opener _get_opener _guess_media_encoding _opener baseURI byteStream encoding publicId resolveEntity systemId
xml.dom.xmlbuilder.DOMImplementationLS|builtins.object|MODE_ASYNCHRONOUS MODE_SYNCHRONOUS createDOMBuilder createDOMInputSource createDOMWriter
xml.dom.xmlbuilder.DOMInputSource|builtins.object|_get_baseURI _get_byteStream _get_characterStream _get_encoding _get_publicId _get_stringData _get_systemId _set_baseURI _set_byteStream _set_characterStream _set_encoding _set_publicId _set_stringData _set_systemId baseURI byteStream characterStream encoding publicId stringData systemId
xml.dom.xmlbuilder.DocumentLS|builtins.object|_get_async _set_async abort async_ load loadXML saveXML
xml.dom.xmlbuilder.Options|builtins.object|cdata_sections charset_overrides_xml_encoding comments create_entity_ref_nodes datatype_normalization entities errorHandler external_dtd_subset external_general_entities external_parameter_entities filter infoset namespace_declarations namespaces supported_mediatypes_only validate validate_if_schema validation whitespace_in_element_content
xml.etree.ElementInclude.FatalIncludeError|builtins.SyntaxError|
xml.etree.ElementInclude.LimitedRecursiveIncludeError|xml.etree.ElementInclude.FatalIncludeError|
xml.etree.ElementTree.C14NWriterTarget|builtins.object|_data _declared_ns_stack _exclude_attrs _exclude_tags _find_qname_aware_attrs _flush _ignored_depth _iter_namespaces _ns_stack _pending_start _prefix_map _preserve_space _qname _qname_aware_tags _resolve_prefix_name _rewrite_prefixes _root_done _root_seen _start _strip_text _with_comments _write comment data end pi start start_ns
xml.etree.ElementTree.ElementTree|builtins.object|_root _setroot find findall findtext getroot iter iterfind parse write write_c14n
xml.etree.ElementTree.Element|builtins.object|append attrib clear extend find findall findtext get insert items iter iterfind itertext keys makeelement remove set tag tail text
xml.etree.ElementTree.ParseError|builtins.SyntaxError|
xml.etree.ElementTree.QName|builtins.object|text
xml.etree.ElementTree.TreeBuilder|builtins.object|close comment data end pi start
xml.etree.ElementTree.XMLParser|builtins.object|_parse_whole _setevents close entity feed flush target version
xml.etree.ElementTree.XMLPullParser|builtins.object|_close_and_return_root _events_queue _parser close feed flush read_events
xml.etree.cElementTree.C14NWriterTarget|xml.etree.ElementTree.C14NWriterTarget|
xml.etree.cElementTree.ElementTree|xml.etree.ElementTree.ElementTree|
xml.etree.cElementTree.Element|xml.etree.ElementTree.Element|
xml.etree.cElementTree.ParseError|xml.etree.ElementTree.ParseError|
xml.etree.cElementTree.QName|xml.etree.ElementTree.QName|
xml.etree.cElementTree.TreeBuilder|xml.etree.ElementTree.TreeBuilder|
xml.etree.cElementTree.XMLParser|xml.etree.ElementTree.XMLParser|
xml.etree.cElementTree.XMLPullParser|xml.etree.ElementTree.XMLPullParser|
xml.parsers.expat.ExpatError|builtins.Exception|
xml.parsers.expat.XMLParserType|pyexpat.xmlparser|
xml.parsers.expat.error|xml.parsers.expat.ExpatError|
xml.sax.ContentHandler|xml.sax.handler.ContentHandler|
xml.sax.ErrorHandler|xml.sax.handler.ErrorHandler|
xml.sax.InputSource|xml.sax.xmlreader.InputSource|
xml.sax.SAXException|xml.sax._exceptions.SAXException|
xml.sax.SAXNotRecognizedException|xml.sax._exceptions.SAXNotRecognizedException|
xml.sax.SAXNotSupportedException|xml.sax._exceptions.SAXNotSupportedException|
xml.sax.SAXParseException|xml.sax._exceptions.SAXParseException|
xml.sax.SAXReaderNotAvailable|xml.sax._exceptions.SAXReaderNotAvailable|
xml.sax._exceptions.SAXException|builtins.Exception|_exception _msg getException getMessage
xml.sax._exceptions.SAXNotRecognizedException|xml.sax._exceptions.SAXException|
xml.sax._exceptions.SAXNotSupportedException|xml.sax._exceptions.SAXException|
xml.sax._exceptions.SAXParseException|xml.sax._exceptions.SAXException|_colnum _linenum _locator _systemId getColumnNumber getLineNumber getPublicId getSystemId
xml.sax._exceptions.SAXReaderNotAvailable|xml.sax._exceptions.SAXNotSupportedException|
xml.sax.expatreader.AttributesImpl|xml.sax.xmlreader.AttributesImpl|
xml.sax.expatreader.AttributesNSImpl|xml.sax.xmlreader.AttributesNSImpl|
xml.sax.expatreader.ExpatLocator|xml.sax.xmlreader.Locator|_ref getColumnNumber getLineNumber getPublicId getSystemId
xml.sax.expatreader.ExpatParser|xml.sax.xmlreader.IncrementalParser xml.sax.xmlreader.Locator|CharacterDataHandler CommentHandler EndCdataSectionHandler EndDoctypeDeclHandler EndElementHandler EndNamespaceDeclHandler ErrorColumnNumber ErrorLineNumber ExternalEntityRefHandler NotationDeclHandler ProcessingInstructionHandler SkippedEntityHandler StartCdataSectionHandler StartDoctypeDeclHandler StartElementHandler StartNamespaceDeclHandler UnparsedEntityDeclHandler _close_source _decl_handler_prop _entity_stack _external_ges _interning _lex_handler_prop _namespaces _parser _parsing _reset_cont_handler _reset_lex_handler_prop _source character_data close end_element end_element_ns end_namespace_decl external_entity_ref feed flush getColumnNumber getFeature getLineNumber getProperty getPublicId getSystemId namespace_prefixes notation_decl parse prepareParser processing_instruction reset setContentHandler setFeature setProperty skipped_entity_handler start_doctype_decl start_element start_element_ns start_namespace_decl unparsed_entity_decl
xml.sax.expatreader.SAXException|xml.sax._exceptions.SAXException|
xml.sax.expatreader.SAXNotRecognizedException|xml.sax._exceptions.SAXNotRecognizedException|
xml.sax.expatreader.SAXNotSupportedException|xml.sax._exceptions.SAXNotSupportedException|
xml.sax.expatreader.SAXParseException|xml.sax._exceptions.SAXParseException|
xml.sax.expatreader.SAXReaderNotAvailable|xml.sax._exceptions.SAXReaderNotAvailable|
xml.sax.handler.ContentHandler|builtins.object|_locator characters endDocument endElement endElementNS endPrefixMapping ignorableWhitespace processingInstruction setDocumentLocator skippedEntity startDocument startElement startElementNS startPrefixMapping
xml.sax.handler.DTDHandler|builtins.object|notationDecl unparsedEntityDecl
xml.sax.handler.EntityResolver|builtins.object|resolveEntity
xml.sax.handler.ErrorHandler|builtins.object|error fatalError warning
xml.sax.handler.LexicalHandler|builtins.object|comment endCDATA endDTD startCDATA startDTD
xml.sax.saxutils.XMLFilterBase|xml.sax.xmlreader.XMLReader|_parent characters endDocument endElement endElementNS endPrefixMapping error fatalError getFeature getParent getProperty ignorableWhitespace notationDecl parse processingInstruction resolveEntity setDocumentLocator setFeature setLocale setParent setProperty skippedEntity startDocument startElement startElementNS startPrefixMapping unparsedEntityDecl warning
xml.sax.saxutils.XMLGenerator|xml.sax.handler.ContentHandler|_current_context _encoding _finish_pending_start_element _flush _ns_contexts _pending_start_element _qname _short_empty_elements _undeclared_ns_maps _write characters endDocument endElement endElementNS endPrefixMapping ignorableWhitespace processingInstruction startDocument startElement startElementNS startPrefixMapping
xml.sax.xmlreader.AttributesImpl|builtins.object|_attrs copy get getLength getNameByQName getNames getQNameByName getQNames getType getValue getValueByQName items keys values
xml.sax.xmlreader.AttributesNSImpl|xml.sax.xmlreader.AttributesImpl|_attrs _qnames copy getNameByQName getQNameByName getQNames getValueByQName
xml.sax.xmlreader.IncrementalParser|xml.sax.xmlreader.XMLReader|_bufsize close feed parse prepareParser reset
xml.sax.xmlreader.InputSource|builtins.object|_InputSource__bytefile _InputSource__charfile _InputSource__encoding _InputSource__public_id _InputSource__system_id getByteStream getCharacterStream getEncoding getPublicId getSystemId setByteStream setCharacterStream setEncoding setPublicId setSystemId
xml.sax.xmlreader.Locator|builtins.object|getColumnNumber getLineNumber getPublicId getSystemId
xml.sax.xmlreader.SAXNotRecognizedException|xml.sax._exceptions.SAXNotRecognizedException|
xml.sax.xmlreader.SAXNotSupportedException|xml.sax._exceptions.SAXNotSupportedException|
xml.sax.xmlreader.XMLReader|builtins.object|_cont_handler _dtd_handler _ent_handler _err_handler getContentHandler getDTDHandler getEntityResolver getErrorHandler getFeature getProperty parse setContentHandler setDTDHandler setEntityResolver setErrorHandler setFeature setLocale setProperty
xmlrpc.client.Binary|builtins.object|data decode encode
xmlrpc.client.Boolean|builtins.bool|
xmlrpc.client.BytesIO|_io.BytesIO|
xmlrpc.client.DateTime|builtins.object|decode encode make_comparable timetuple value
xmlrpc.client.Decimal|decimal.Decimal|
xmlrpc.client.Error|builtins.Exception|
xmlrpc.client.ExpatParser|builtins.object|CharacterDataHandler EndElementHandler StartElementHandler _parser _target close feed
xmlrpc.client.Fault|xmlrpc.client.Error|faultCode faultString
xmlrpc.client.GzipDecodedResponse|gzip.GzipFile|_abc_impl close io
xmlrpc.client.Marshaller|builtins.object|_Marshaller__dump allow_none data dispatch dump_array dump_bool dump_bytes dump_datetime dump_double dump_instance dump_int dump_long dump_nil dump_struct dump_unicode dumps encoding memo write
xmlrpc.client.MultiCallIterator|builtins.object|results
xmlrpc.client.MultiCall|builtins.object|* _MultiCall__call_list _MultiCall__server
xmlrpc.client.ProtocolError|xmlrpc.client.Error|errcode errmsg headers url
xmlrpc.client.ResponseError|xmlrpc.client.Error|
xmlrpc.client.SafeTransport|xmlrpc.client.Transport|_connection _extra_headers context make_connection
xmlrpc.client.ServerProxy|builtins.object|* _ServerProxy__allow_none _ServerProxy__close _ServerProxy__encoding _ServerProxy__handler _ServerProxy__host _ServerProxy__request _ServerProxy__transport _ServerProxy__verbose
xmlrpc.client.Server|xmlrpc.client.ServerProxy|
xmlrpc.client.Transport|builtins.object|_connection _extra_headers _headers _use_builtin_types _use_datetime accept_gzip_encoding close encode_threshold get_host_info getparser make_connection parse_response request send_content send_headers send_request single_request user_agent verbose
xmlrpc.client.Unmarshaller|builtins.object|_data _encoding _marks _methodname _stack _type _use_bytes _use_datetime _value append close data dispatch end end_array end_base64 end_bigdecimal end_boolean end_dateTime end_dispatch end_double end_fault end_int end_methodName end_nil end_params end_string end_struct end_value getmethodname start xml
xmlrpc.client.boolean|builtins.bool|
xmlrpc.client.datetime|datetime.datetime|
xmlrpc.server.BaseHTTPRequestHandler|http.server.BaseHTTPRequestHandler|
xmlrpc.server.CGIXMLRPCRequestHandler|xmlrpc.server.SimpleXMLRPCDispatcher|handle_get handle_request handle_xmlrpc
xmlrpc.server.DocCGIXMLRPCRequestHandler|xmlrpc.server.CGIXMLRPCRequestHandler xmlrpc.server.XMLRPCDocGenerator|handle_get
xmlrpc.server.DocXMLRPCRequestHandler|xmlrpc.server.SimpleXMLRPCRequestHandler|_get_css do_GET
xmlrpc.server.DocXMLRPCServer|xmlrpc.server.SimpleXMLRPCServer xmlrpc.server.XMLRPCDocGenerator|
xmlrpc.server.Fault|xmlrpc.client.Fault|
xmlrpc.server.MultiPathXMLRPCServer|xmlrpc.server.SimpleXMLRPCServer|_marshaled_dispatch add_dispatcher allow_none dispatchers encoding get_dispatcher
xmlrpc.server.ServerHTMLDoc|pydoc.HTMLDoc|docroutine docserver markup page
xmlrpc.server.SimpleXMLRPCDispatcher|builtins.object|_dispatch _marshaled_dispatch allow_dotted_names allow_none encoding funcs instance register_function register_instance register_introspection_functions register_multicall_functions system_listMethods system_methodHelp system_methodSignature system_multicall use_builtin_types
xmlrpc.server.SimpleXMLRPCRequestHandler|http.server.BaseHTTPRequestHandler|accept_encodings aepattern decode_request_content disable_nagle_algorithm do_POST encode_threshold is_rpc_path_valid log_request report_404 rpc_paths wbufsize
xmlrpc.server.SimpleXMLRPCServer|socketserver.TCPServer xmlrpc.server.SimpleXMLRPCDispatcher|_send_traceback_header allow_reuse_address logRequests
xmlrpc.server.XMLRPCDocGenerator|builtins.object|generate_html_documentation server_documentation server_name server_title set_server_documentation set_server_name set_server_title
xmlrpc.server.partial|functools.partial|
zipapp.ZipAppError|builtins.ValueError|
zipfile.BadZipFile|builtins.Exception|
zipfile.BadZipfile|zipfile.BadZipFile|
zipfile.CompleteDirs|zipfile.ZipFile zipfile._path.CompleteDirs|_implied_dirs _name_set getinfo make namelist resolve_dir
zipfile.FastLookup|zipfile.CompleteDirs|_FastLookup__lookup _FastLookup__names _name_set namelist
zipfile.LZMACompressor|builtins.object|_comp _init compress flush
zipfile.LZMADecompressor|builtins.object|_decomp _unconsumed decompress eof
zipfile.LargeZipFile|builtins.Exception|
zipfile.Path|builtins.object zipfile._path.Path|_Path__repr _base _is_child _next at exists filename is_dir is_file iterdir joinpath name open parent read_bytes read_text root stem suffix suffixes
zipfile.PyZipFile|zipfile.ZipFile|_get_codename _optimize writepy
zipfile.ZipExtFile|io.BufferedIOBase|MAX_N MAX_SEEK_READ MIN_READ_SIZE _abc_impl _close_fileobj _compress_left _compress_type _decompressor _decrypter _eof _expected_crc _fileobj _init_decrypter _left _offset _orig_compress_size _orig_compress_start _orig_crc _orig_file_size _orig_start_crc _pwd _read1 _read2 _readbuffer _running_crc _seekable _update_crc close mode name newlines peek read read1 readable readline seek seekable tell
zipfile.ZipFile|builtins.object|CRC NameToInfo _RealGetContents _allowZip64 _comment _compresslevel _didModify _end_offset _extract_member _filePassed _fileRefCnt _fpclose _lock _open_to_write _raw_time _sanitize_windows_name _seekable _strict_timestamps _windows_illegal_name_trans_table _write_end_record _writecheck _writing close comment compress_level compress_size compress_type compression compresslevel create_system create_version date_time debug external_attr extra extract extract_version extractall file_size filelist filename flag_bits fp getinfo header_offset infolist internal_attr metadata_encoding mkdir mode namelist open printdir pwd read reserved setpassword start_dir testzip volume write writestr
zipfile.ZipInfo|builtins.object|CRC FileHeader _compresslevel _decodeExtra _encodeFilenameFlags _end_offset _raw_time comment compress_level compress_size compress_type create_system create_version date_time external_attr extra extract_version file_size filename flag_bits from_file header_offset internal_attr is_dir orig_filename reserved volume
zipfile._path.CompleteDirs|zipfile.ZipFile zipfile._path.InitializedState|_implied_dirs _name_set getinfo inject make namelist resolve_dir
zipfile._path.InitializedState|builtins.object|_InitializedState__args _InitializedState__kwargs
zipfile._path.Path|builtins.object|_Path__repr _base _is_child _next at exists filename glob is_dir is_file is_symlink iterdir joinpath match name open parent read_bytes read_text relative_to rglob root stem suffix suffixes
zipfile.error|zipfile.BadZipFile|
zipimport.ZipImportError|builtins.ImportError|
zipimport.zipimporter|_frozen_importlib_external._LoaderBasics|_files _get_files archive find_loader find_module find_spec get_code get_data get_filename get_resource_reader get_source invalidate_caches is_package load_module prefix
zlib.error|builtins.Exception|
zoneinfo.InvalidTZPathWarning|zoneinfo._tzpath.InvalidTZPathWarning|
zoneinfo.ZoneInfoNotFoundError|zoneinfo._common.ZoneInfoNotFoundError|
zoneinfo.ZoneInfo|datetime.tzinfo|_unpickle clear_cache dst from_file fromutc key no_cache tzname utcoffset
zoneinfo._common.ZoneInfoNotFoundError|builtins.KeyError|
zoneinfo._tzpath.InvalidTZPathWarning|builtins.RuntimeWarning|
`;
