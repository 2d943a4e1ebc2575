// Written by infra/scripts/standard-members/generate.mjs. Each line is a type, its bases and its members.
export const table: string = `
archive/tar.FileInfoNames||Gname IsDir ModTime Mode Name Size Sys Uname
archive/tar.Format||String
archive/tar.Header||AccessTime ChangeTime Devmajor Devminor FileInfo Format Gid Gname Linkname ModTime Mode Name PAXRecords Size Typeflag Uid Uname Xattrs
archive/tar.Reader||Next Read
archive/tar.Writer||AddFS Close Flush Write WriteHeader
archive/zip.Compressor||
archive/zip.Decompressor||
archive/zip.FileHeader||CRC32 Comment CompressedSize CompressedSize64 CreatorVersion ExternalAttrs Extra FileInfo Flags Method ModTime Mode Modified ModifiedDate ModifiedTime Name NonUTF8 ReaderVersion SetModTime SetMode UncompressedSize UncompressedSize64
archive/zip.File||CRC32 Comment CompressedSize CompressedSize64 CreatorVersion DataOffset ExternalAttrs Extra FileHeader FileInfo Flags Method ModTime Mode Modified ModifiedDate ModifiedTime Name NonUTF8 Open OpenRaw ReaderVersion SetModTime SetMode UncompressedSize UncompressedSize64
archive/zip.ReadCloser||Close Comment File Open Reader RegisterDecompressor
archive/zip.Reader||Comment File Open RegisterDecompressor
archive/zip.Writer||AddFS Close Copy Create CreateHeader CreateRaw Flush RegisterCompressor SetComment SetOffset
bufio.ReadWriter||Available AvailableBuffer Buffered Discard Flush Peek Read ReadByte ReadBytes ReadFrom ReadLine ReadRune ReadSlice ReadString Reader Reset Size UnreadByte UnreadRune Write WriteByte WriteRune WriteString WriteTo Writer
bufio.Reader||Buffered Discard Peek Read ReadByte ReadBytes ReadLine ReadRune ReadSlice ReadString Reset Size UnreadByte UnreadRune WriteTo
bufio.Scanner||Buffer Bytes Err Scan Split Text
bufio.SplitFunc||
bufio.Writer||Available AvailableBuffer Buffered Flush ReadFrom Reset Size Write WriteByte WriteRune WriteString
builtin.any||
builtin.bool||
builtin.byte||
builtin.comparable||
builtin.complex128||
builtin.complex64||
builtin.error||Error
builtin.float32||
builtin.float64||
builtin.int16||
builtin.int32||
builtin.int64||
builtin.int8||
builtin.int||
builtin.rune||
builtin.string||
builtin.uint16||
builtin.uint32||
builtin.uint64||
builtin.uint8||
builtin.uintptr||
builtin.uint||
bytes.Buffer||Available AvailableBuffer Bytes Cap Grow Len Next Peek Read ReadByte ReadBytes ReadFrom ReadRune ReadString Reset String Truncate UnreadByte UnreadRune Write WriteByte WriteRune WriteString WriteTo
bytes.Reader||Len Read ReadAt ReadByte ReadRune Reset Seek Size UnreadByte UnreadRune WriteTo
cmp.Ordered||
compress/bzip2.StructuralError||Error
compress/flate.CorruptInputError||Error
compress/flate.InternalError||Error
compress/flate.ReadError||Err Error Offset
compress/flate.Reader||Read ReadByte
compress/flate.Resetter||Reset
compress/flate.WriteError||Err Error Offset
compress/flate.Writer||Close Flush Reset Write
compress/gzip.Header||Comment Extra ModTime Name OS
compress/gzip.Reader||Close Comment Extra Header ModTime Multistream Name OS Read Reset
compress/gzip.Writer||Close Comment Extra Flush Header ModTime Name OS Reset Write
compress/lzw.Order||
compress/lzw.Reader||Close Read Reset
compress/lzw.Writer||Close Reset Write
compress/zlib.Resetter||Reset
compress/zlib.Writer||Close Flush Reset Write
container/heap.Interface||Len Less Pop Push Swap
container/list.Element||Next Prev Value
container/list.List||Back Front Init InsertAfter InsertBefore Len MoveAfter MoveBefore MoveToBack MoveToFront PushBack PushBackList PushFront PushFrontList Remove
container/ring.Ring||Do Len Link Move Next Prev Unlink Value
context.CancelCauseFunc||
context.CancelFunc||
context.Context||Deadline Done Err Value
crypto.Decapsulator||Decapsulate Encapsulator
crypto.DecrypterOpts||
crypto.Decrypter||Decrypt Public
crypto.Encapsulator||Bytes Encapsulate
crypto.Hash||Available HashFunc New Size String
crypto.MessageSigner||Public Sign SignMessage
crypto.PrivateKey||
crypto.PublicKey||
crypto.SignerOpts||HashFunc
crypto.Signer||Public Sign
crypto/aes.KeySizeError||Error
crypto/cipher.AEAD||NonceSize Open Overhead Seal
crypto/cipher.BlockMode||BlockSize CryptBlocks
crypto/cipher.Block||BlockSize Decrypt Encrypt
crypto/cipher.StreamReader||R Read S
crypto/cipher.StreamWriter||Close Err S W Write
crypto/cipher.Stream||XORKeyStream
crypto/des.KeySizeError||Error
crypto/dsa.ParameterSizes||
crypto/dsa.Parameters||G P Q
crypto/dsa.PrivateKey||G P Parameters PublicKey Q X Y
crypto/dsa.PublicKey||G P Parameters Q Y
crypto/ecdh.Curve||GenerateKey NewPrivateKey NewPublicKey
crypto/ecdh.KeyExchanger||Curve ECDH PublicKey
crypto/ecdh.PrivateKey||Bytes Curve ECDH Equal Public PublicKey
crypto/ecdh.PublicKey||Bytes Curve Equal
crypto/ecdsa.PrivateKey||Add Bytes Curve D Double ECDH Equal IsOnCurve Params Public PublicKey ScalarBaseMult ScalarMult Sign X Y
crypto/ecdsa.PublicKey||Add Bytes Curve Double ECDH Equal IsOnCurve Params ScalarBaseMult ScalarMult X Y
crypto/ed25519.Options||Context Hash HashFunc
crypto/ed25519.PrivateKey||Equal Public Seed Sign
crypto/ed25519.PublicKey||Equal
crypto/elliptic.CurveParams||Add B BitSize Double Gx Gy IsOnCurve N Name P Params ScalarBaseMult ScalarMult
crypto/elliptic.Curve||Add Double IsOnCurve Params ScalarBaseMult ScalarMult
crypto/hpke.AEAD||ID
crypto/hpke.KDF||ID
crypto/hpke.KEM||DeriveKeyPair GenerateKey ID NewPrivateKey NewPublicKey
crypto/hpke.PrivateKey||Bytes KEM PublicKey
crypto/hpke.PublicKey||Bytes KEM
crypto/hpke.Recipient||Export Open
crypto/hpke.Sender||Export Seal
crypto/mlkem.DecapsulationKey1024||Bytes Decapsulate EncapsulationKey Encapsulator
crypto/mlkem.DecapsulationKey768||Bytes Decapsulate EncapsulationKey Encapsulator
crypto/mlkem.EncapsulationKey1024||Bytes Encapsulate
crypto/mlkem.EncapsulationKey768||Bytes Encapsulate
crypto/rc4.Cipher||Reset XORKeyStream
crypto/rc4.KeySizeError||Error
crypto/rsa.CRTValue||Coeff Exp R
crypto/rsa.OAEPOptions||Hash Label MGFHash
crypto/rsa.PKCS1v15DecryptOptions||SessionKeyLen
crypto/rsa.PSSOptions||Hash HashFunc SaltLength
crypto/rsa.PrecomputedValues||CRTValues Dp Dq Qinv
crypto/rsa.PrivateKey||D Decrypt E Equal N Precompute Precomputed Primes Public PublicKey Sign Size Validate
crypto/rsa.PublicKey||E Equal N Size
crypto/sha3.SHA3||AppendBinary BlockSize Clone MarshalBinary Reset Size Sum UnmarshalBinary Write
crypto/sha3.SHAKE||AppendBinary BlockSize MarshalBinary Read Reset UnmarshalBinary Write
crypto/tls.AlertError||Error
crypto/tls.CertificateRequestInfo||AcceptableCAs Context SignatureSchemes SupportsCertificate Version
crypto/tls.CertificateVerificationError||Err Error UnverifiedCertificates Unwrap
crypto/tls.Certificate||Certificate Leaf OCSPStaple PrivateKey SignedCertificateTimestamps SupportedSignatureAlgorithms
crypto/tls.CipherSuite||ID Insecure Name SupportedVersions
crypto/tls.ClientAuthType||String
crypto/tls.ClientHelloInfo||CipherSuites Conn Context Extensions HelloRetryRequest ServerName SignatureSchemes SupportedCurves SupportedPoints SupportedProtos SupportedVersions SupportsCertificate
crypto/tls.ClientSessionCache||Get Put
crypto/tls.ClientSessionState||ResumptionState
crypto/tls.Config||BuildNameToCertificate Certificates CipherSuites ClientAuth ClientCAs ClientSessionCache Clone CurvePreferences DecryptTicket DynamicRecordSizingDisabled EncryptTicket EncryptedClientHelloConfigList EncryptedClientHelloKeys EncryptedClientHelloRejectionVerify GetCertificate GetClientCertificate GetConfigForClient GetEncryptedClientHelloKeys InsecureSkipVerify KeyLogWriter MaxVersion MinVersion NameToCertificate NextProtos PreferServerCipherSuites Rand Renegotiation RootCAs ServerName SessionTicketKey SessionTicketsDisabled SetSessionTicketKeys Time UnwrapSession VerifyConnection VerifyPeerCertificate WrapSession
crypto/tls.ConnectionState||CipherSuite CurveID DidResume ECHAccepted ExportKeyingMaterial HandshakeComplete HelloRetryRequest NegotiatedProtocol NegotiatedProtocolIsMutual OCSPResponse PeerCertificates ServerName SignedCertificateTimestamps TLSUnique VerifiedChains Version
crypto/tls.Conn||Close CloseWrite ConnectionState Handshake HandshakeContext LocalAddr NetConn OCSPResponse Read RemoteAddr SetDeadline SetReadDeadline SetWriteDeadline VerifyHostname Write
crypto/tls.CurveID||String
crypto/tls.Dialer||Config Dial DialContext NetDialer
crypto/tls.ECHRejectionError||Error RetryConfigList
crypto/tls.EncryptedClientHelloKey||Config PrivateKey SendAsRetry
crypto/tls.QUICConfig||EnableSessionEvents TLSConfig
crypto/tls.QUICConn||Close ConnectionState HandleData NextEvent SendSessionTicket SetTransportParameters Start StoreSession
crypto/tls.QUICEncryptionLevel||String
crypto/tls.QUICEventKind||
crypto/tls.QUICEvent||Data Err Kind Level SessionState Suite
crypto/tls.QUICSessionTicketOptions||EarlyData Extra
crypto/tls.RecordHeaderError||Conn Error Msg RecordHeader
crypto/tls.RenegotiationSupport||
crypto/tls.SessionState||Bytes EarlyData Extra
crypto/tls.SignatureScheme||String
crypto/x509.CertPool||AddCert AddCertWithConstraint AppendCertsFromPEM Clone Equal Subjects
crypto/x509.CertificateInvalidError||Cert Detail Error Reason
crypto/x509.CertificateRequest||Attributes CheckSignature DNSNames EmailAddresses Extensions ExtraExtensions IPAddresses PublicKey PublicKeyAlgorithm Raw RawSubject RawSubjectPublicKeyInfo RawTBSCertificateRequest Signature SignatureAlgorithm Subject URIs Version
crypto/x509.Certificate||AuthorityKeyId BasicConstraintsValid CRLDistributionPoints CheckCRLSignature CheckSignature CheckSignatureFrom CreateCRL DNSNames EmailAddresses Equal ExcludedDNSDomains ExcludedEmailAddresses ExcludedIPRanges ExcludedURIDomains ExtKeyUsage Extensions ExtraExtensions IPAddresses InhibitAnyPolicy InhibitAnyPolicyZero InhibitPolicyMapping InhibitPolicyMappingZero IsCA Issuer IssuingCertificateURL KeyUsage MaxPathLen MaxPathLenZero NotAfter NotBefore OCSPServer PermittedDNSDomains PermittedDNSDomainsCritical PermittedEmailAddresses PermittedIPRanges PermittedURIDomains Policies PolicyIdentifiers PolicyMappings PublicKey PublicKeyAlgorithm Raw RawIssuer RawSubject RawSubjectPublicKeyInfo RawTBSCertificate RequireExplicitPolicy RequireExplicitPolicyZero SerialNumber Signature SignatureAlgorithm Subject SubjectKeyId URIs UnhandledCriticalExtensions UnknownExtKeyUsage Verify VerifyHostname Version
crypto/x509.ConstraintViolationError||Error
crypto/x509.ExtKeyUsage||OID String
crypto/x509.HostnameError||Certificate Error Host
crypto/x509.InsecureAlgorithmError||Error
crypto/x509.InvalidReason||
crypto/x509.KeyUsage||String
crypto/x509.OID||AppendBinary AppendText Equal EqualASN1OID MarshalBinary MarshalText String UnmarshalBinary UnmarshalText
crypto/x509.PEMCipher||
crypto/x509.PolicyMapping||IssuerDomainPolicy SubjectDomainPolicy
crypto/x509.PublicKeyAlgorithm||String
crypto/x509.RevocationListEntry||Extensions ExtraExtensions Raw ReasonCode RevocationTime SerialNumber
crypto/x509.RevocationList||AuthorityKeyId CheckSignatureFrom Extensions ExtraExtensions Issuer NextUpdate Number Raw RawIssuer RawTBSRevocationList RevokedCertificateEntries RevokedCertificates Signature SignatureAlgorithm ThisUpdate
crypto/x509.SignatureAlgorithm||String
crypto/x509.SystemRootsError||Err Error Unwrap
crypto/x509.UnhandledCriticalExtension||Error
crypto/x509.UnknownAuthorityError||Cert Error
crypto/x509.VerifyOptions||CertificatePolicies CurrentTime DNSName Intermediates KeyUsages MaxConstraintComparisions Roots
crypto/x509/pkix.AlgorithmIdentifier||Algorithm Parameters
crypto/x509/pkix.AttributeTypeAndValueSET||Type Value
crypto/x509/pkix.AttributeTypeAndValue||Type Value
crypto/x509/pkix.CertificateList||HasExpired SignatureAlgorithm SignatureValue TBSCertList
crypto/x509/pkix.Extension||Critical Id Value
crypto/x509/pkix.Name||CommonName Country ExtraNames FillFromRDNSequence Locality Names Organization OrganizationalUnit PostalCode Province SerialNumber StreetAddress String ToRDNSequence
crypto/x509/pkix.RDNSequence||String
crypto/x509/pkix.RelativeDistinguishedNameSET||
crypto/x509/pkix.RevokedCertificate||Extensions RevocationTime SerialNumber
crypto/x509/pkix.TBSCertificateList||Extensions Issuer NextUpdate Raw RevokedCertificates Signature ThisUpdate Version
database/sql.ColumnType||DatabaseTypeName DecimalSize Length Name Nullable ScanType
database/sql.Conn||BeginTx Close ExecContext PingContext PrepareContext QueryContext QueryRowContext Raw
database/sql.DBStats||Idle InUse MaxIdleClosed MaxIdleTimeClosed MaxLifetimeClosed MaxOpenConnections OpenConnections WaitCount WaitDuration
database/sql.DB||Begin BeginTx Close Conn Driver Exec ExecContext Ping PingContext Prepare PrepareContext Query QueryContext QueryRow QueryRowContext SetConnMaxIdleTime SetConnMaxLifetime SetMaxIdleConns SetMaxOpenConns Stats
database/sql.IsolationLevel||String
database/sql.NamedArg||Name Value
database/sql.NullBool||Bool Scan Valid Value
database/sql.NullByte||Byte Scan Valid Value
database/sql.NullFloat64||Float64 Scan Valid Value
database/sql.NullInt16||Int16 Scan Valid Value
database/sql.NullInt32||Int32 Scan Valid Value
database/sql.NullInt64||Int64 Scan Valid Value
database/sql.NullString||Scan String Valid Value
database/sql.NullTime||Scan Time Valid Value
database/sql.Null||Scan V Valid Value
database/sql.Out||Dest In
database/sql.RawBytes||
database/sql.Result||LastInsertId RowsAffected
database/sql.Rows||Close ColumnTypes Columns Err Next NextResultSet Scan
database/sql.Row||Err Scan
database/sql.Scanner||Scan
database/sql.Stmt||Close Exec ExecContext Query QueryContext QueryRow QueryRowContext
database/sql.TxOptions||Isolation ReadOnly
database/sql.Tx||Commit Exec ExecContext Prepare PrepareContext Query QueryContext QueryRow QueryRowContext Rollback Stmt StmtContext
database/sql/driver.ColumnConverter||ColumnConverter
database/sql/driver.ConnBeginTx||BeginTx
database/sql/driver.ConnPrepareContext||PrepareContext
database/sql/driver.Connector||Connect Driver
database/sql/driver.Conn||Begin Close Prepare
database/sql/driver.DriverContext||OpenConnector
database/sql/driver.Driver||Open
database/sql/driver.ExecerContext||ExecContext
database/sql/driver.Execer||Exec
database/sql/driver.IsolationLevel||
database/sql/driver.NamedValueChecker||CheckNamedValue
database/sql/driver.NamedValue||Name Ordinal Value
database/sql/driver.NotNull||ConvertValue Converter
database/sql/driver.Null||ConvertValue Converter
database/sql/driver.Pinger||Ping
database/sql/driver.QueryerContext||QueryContext
database/sql/driver.Queryer||Query
database/sql/driver.Result||LastInsertId RowsAffected
database/sql/driver.RowsAffected||LastInsertId RowsAffected
database/sql/driver.RowsColumnTypeDatabaseTypeName||Close ColumnTypeDatabaseTypeName Columns Next
database/sql/driver.RowsColumnTypeLength||Close ColumnTypeLength Columns Next
database/sql/driver.RowsColumnTypeNullable||Close ColumnTypeNullable Columns Next
database/sql/driver.RowsColumnTypePrecisionScale||Close ColumnTypePrecisionScale Columns Next
database/sql/driver.RowsColumnTypeScanType||Close ColumnTypeScanType Columns Next
database/sql/driver.RowsNextResultSet||Close Columns HasNextResultSet Next NextResultSet
database/sql/driver.Rows||Close Columns Next
database/sql/driver.SessionResetter||ResetSession
database/sql/driver.StmtExecContext||ExecContext
database/sql/driver.StmtQueryContext||QueryContext
database/sql/driver.Stmt||Close Exec NumInput Query
database/sql/driver.TxOptions||Isolation ReadOnly
database/sql/driver.Tx||Commit Rollback
database/sql/driver.Validator||IsValid
database/sql/driver.ValueConverter||ConvertValue
database/sql/driver.Valuer||Value
database/sql/driver.Value||
debug/buildinfo.BuildInfo||Deps GoVersion Main Path Settings String
debug/dwarf.AddrType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.ArrayType||ByteSize Common CommonType Count Name Size StrideBitSize String Type
debug/dwarf.Attr||GoString String
debug/dwarf.BasicType||Basic BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.BoolType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.CharType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.Class||GoString String
debug/dwarf.CommonType||ByteSize Common Name Size
debug/dwarf.ComplexType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.Data||AddSection AddTypes LineReader Ranges Reader Type
debug/dwarf.DecodeError||Err Error Name Offset
debug/dwarf.DotDotDotType||ByteSize Common CommonType Name Size String
debug/dwarf.Entry||AttrField Children Field Offset Tag Val
debug/dwarf.EnumType||ByteSize Common CommonType EnumName Name Size String Val
debug/dwarf.EnumValue||Name Val
debug/dwarf.Field||Attr Class Val
debug/dwarf.FloatType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.FuncType||ByteSize Common CommonType Name ParamType ReturnType Size String
debug/dwarf.IntType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.LineEntry||Address BasicBlock Column Discriminator EndSequence EpilogueBegin File ISA IsStmt Line OpIndex PrologueEnd
debug/dwarf.LineFile||Length Mtime Name
debug/dwarf.LineReaderPos||
debug/dwarf.LineReader||Files Next Reset Seek SeekPC Tell
debug/dwarf.Offset||
debug/dwarf.PtrType||ByteSize Common CommonType Name Size String Type
debug/dwarf.QualType||ByteSize Common CommonType Name Qual Size String Type
debug/dwarf.Reader||AddressSize ByteOrder Next Seek SeekPC SkipChildren
debug/dwarf.StructField||BitOffset BitSize ByteOffset ByteSize DataBitOffset Name Type
debug/dwarf.StructType||ByteSize Common CommonType Defn Field Incomplete Kind Name Size String StructName
debug/dwarf.Tag||GoString String
debug/dwarf.TypedefType||ByteSize Common CommonType Name Size String Type
debug/dwarf.Type||Common Size String
debug/dwarf.UcharType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.UintType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.UnspecifiedType||Basic BasicType BitOffset BitSize ByteSize Common CommonType DataBitOffset Name Size String
debug/dwarf.UnsupportedType||ByteSize Common CommonType Name Size String Tag
debug/dwarf.VoidType||ByteSize Common CommonType Name Size String
debug/elf.Chdr32||Addralign Size Type
debug/elf.Chdr64||Addralign Size Type
debug/elf.Class||GoString String
debug/elf.CompressionType||GoString String
debug/elf.Data||GoString String
debug/elf.Dyn32||Tag Val
debug/elf.Dyn64||Tag Val
debug/elf.DynFlag1||GoString String
debug/elf.DynFlag||GoString String
debug/elf.DynTag||GoString String
debug/elf.DynamicVersionDep||Dep Flags Index
debug/elf.DynamicVersionFlag||
debug/elf.DynamicVersionNeed||Name Needs
debug/elf.DynamicVersion||Deps Flags Index Name
debug/elf.FileHeader||ABIVersion ByteOrder Class Data Entry Machine OSABI Type Version
debug/elf.File||ABIVersion ByteOrder Class Close DWARF Data DynString DynValue DynamicSymbols DynamicVersionNeeds DynamicVersions Entry FileHeader ImportedLibraries ImportedSymbols Machine OSABI Progs Section SectionByType Sections Symbols Type Version
debug/elf.FormatError||Error
debug/elf.Header32||Ehsize Entry Flags Ident Machine Phentsize Phnum Phoff Shentsize Shnum Shoff Shstrndx Type Version
debug/elf.Header64||Ehsize Entry Flags Ident Machine Phentsize Phnum Phoff Shentsize Shnum Shoff Shstrndx Type Version
debug/elf.ImportedSymbol||Library Name Version
debug/elf.Machine||GoString String
debug/elf.NType||GoString String
debug/elf.OSABI||GoString String
debug/elf.Prog32||Align Filesz Flags Memsz Off Paddr Type Vaddr
debug/elf.Prog64||Align Filesz Flags Memsz Off Paddr Type Vaddr
debug/elf.ProgFlag||GoString String
debug/elf.ProgHeader||Align Filesz Flags Memsz Off Paddr Type Vaddr
debug/elf.ProgType||GoString String
debug/elf.Prog||Align Filesz Flags Memsz Off Open Paddr ProgHeader ReadAt ReaderAt Type Vaddr
debug/elf.R_386||GoString String
debug/elf.R_390||GoString String
debug/elf.R_AARCH64||GoString String
debug/elf.R_ALPHA||GoString String
debug/elf.R_ARM||GoString String
debug/elf.R_LARCH||GoString String
debug/elf.R_MIPS||GoString String
debug/elf.R_PPC64||GoString String
debug/elf.R_PPC||GoString String
debug/elf.R_RISCV||GoString String
debug/elf.R_SPARC||GoString String
debug/elf.R_X86_64||GoString String
debug/elf.Rel32||Info Off
debug/elf.Rel64||Info Off
debug/elf.Rela32||Addend Info Off
debug/elf.Rela64||Addend Info Off
debug/elf.Section32||Addr Addralign Entsize Flags Info Link Name Off Size Type
debug/elf.Section64||Addr Addralign Entsize Flags Info Link Name Off Size Type
debug/elf.SectionFlag||GoString String
debug/elf.SectionHeader||Addr Addralign Entsize FileSize Flags Info Link Name Offset Size Type
debug/elf.SectionIndex||GoString String
debug/elf.SectionType||GoString String
debug/elf.Section||Addr Addralign Data Entsize FileSize Flags Info Link Name Offset Open ReadAt ReaderAt SectionHeader Size Type
debug/elf.Sym32||Info Name Other Shndx Size Value
debug/elf.Sym64||Info Name Other Shndx Size Value
debug/elf.SymBind||GoString String
debug/elf.SymType||GoString String
debug/elf.SymVis||GoString String
debug/elf.Symbol||HasVersion Info Library Name Other Section Size Value Version VersionIndex
debug/elf.Type||GoString String
debug/elf.VersionIndex||Index IsHidden
debug/elf.Version||GoString String
debug/gosym.DecodingError||Error
debug/gosym.Func||BaseName End Entry FrameSize Func GoType LineTable Locals Name Obj PackageName Params ReceiverName Static Sym Type Value
debug/gosym.LineTable||Data Line LineToPC PC PCToLine
debug/gosym.Obj||Funcs Paths
debug/gosym.Sym||BaseName Func GoType Name PackageName ReceiverName Static Type Value
debug/gosym.Table||Files Funcs LineToPC LookupFunc LookupSym Objs PCToFunc PCToLine SymByAddr Syms
debug/gosym.UnknownFileError||Error
debug/gosym.UnknownLineError||Error File Line
debug/macho.Cpu||GoString String
debug/macho.DylibCmd||Cmd CompatVersion CurrentVersion Len Name Time
debug/macho.Dylib||CompatVersion CurrentVersion LoadBytes Name Raw Time
debug/macho.DysymtabCmd||Cmd Extrefsymoff Extreloff Iextdefsym Ilocalsym Indirectsymoff Iundefsym Len Locreloff Modtaboff Nextdefsym Nextrefsyms Nextrel Nindirectsyms Nlocalsym Nlocrel Nmodtab Ntoc Nundefsym Tocoffset
debug/macho.Dysymtab||Cmd DysymtabCmd Extrefsymoff Extreloff Iextdefsym Ilocalsym IndirectSyms Indirectsymoff Iundefsym Len LoadBytes Locreloff Modtaboff Nextdefsym Nextrefsyms Nextrel Nindirectsyms Nlocalsym Nlocrel Nmodtab Ntoc Nundefsym Raw Tocoffset
debug/macho.FatArchHeader||Align Cpu Offset Size SubCpu
debug/macho.FatArch||Align ByteOrder Close Cmdsz Cpu DWARF Dysymtab FatArchHeader File FileHeader Flags ImportedLibraries ImportedSymbols Loads Magic Ncmd Offset Section Sections Segment Size SubCpu Symtab Type
debug/macho.FatFile||Arches Close Magic
debug/macho.FileHeader||Cmdsz Cpu Flags Magic Ncmd SubCpu Type
debug/macho.File||ByteOrder Close Cmdsz Cpu DWARF Dysymtab FileHeader Flags ImportedLibraries ImportedSymbols Loads Magic Ncmd Section Sections Segment SubCpu Symtab Type
debug/macho.FormatError||Error
debug/macho.LoadBytes||Raw
debug/macho.LoadCmd||GoString String
debug/macho.Load||Raw
debug/macho.Nlist32||Desc Name Sect Type Value
debug/macho.Nlist64||Desc Name Sect Type Value
debug/macho.Regs386||AX BP BX CS CX DI DS DX ES FLAGS FS GS IP SI SP SS
debug/macho.RegsAMD64||AX BP BX CS CX DI DX FLAGS FS GS IP R10 R11 R12 R13 R14 R15 R8 R9 SI SP
debug/macho.RelocTypeARM64||GoString String
debug/macho.RelocTypeARM||GoString String
debug/macho.RelocTypeGeneric||GoString String
debug/macho.RelocTypeX86_64||GoString String
debug/macho.Reloc||Addr Extern Len Pcrel Scattered Type Value
debug/macho.RpathCmd||Cmd Len Path
debug/macho.Rpath||LoadBytes Path Raw
debug/macho.Section32||Addr Align Flags Name Nreloc Offset Reloff Reserve1 Reserve2 Seg Size
debug/macho.Section64||Addr Align Flags Name Nreloc Offset Reloff Reserve1 Reserve2 Reserve3 Seg Size
debug/macho.SectionHeader||Addr Align Flags Name Nreloc Offset Reloff Seg Size
debug/macho.Section||Addr Align Data Flags Name Nreloc Offset Open ReadAt ReaderAt Relocs Reloff SectionHeader Seg Size
debug/macho.Segment32||Addr Cmd Filesz Flag Len Maxprot Memsz Name Nsect Offset Prot
debug/macho.Segment64||Addr Cmd Filesz Flag Len Maxprot Memsz Name Nsect Offset Prot
debug/macho.SegmentHeader||Addr Cmd Filesz Flag Len Maxprot Memsz Name Nsect Offset Prot
debug/macho.Segment||Addr Cmd Data Filesz Flag Len LoadBytes Maxprot Memsz Name Nsect Offset Open Prot Raw ReadAt ReaderAt SegmentHeader
debug/macho.Symbol||Desc Name Sect Type Value
debug/macho.SymtabCmd||Cmd Len Nsyms Stroff Strsize Symoff
debug/macho.Symtab||Cmd Len LoadBytes Nsyms Raw Stroff Strsize Symoff Syms SymtabCmd
debug/macho.Thread||Cmd Data Len Type
debug/macho.Type||GoString String
debug/pe.COFFSymbolAuxFormat5||Checksum NumLineNumbers NumRelocs SecNum Selection Size
debug/pe.COFFSymbol||FullName Name NumberOfAuxSymbols SectionNumber StorageClass Type Value
debug/pe.DataDirectory||Size VirtualAddress
debug/pe.FileHeader||Characteristics Machine NumberOfSections NumberOfSymbols PointerToSymbolTable SizeOfOptionalHeader TimeDateStamp
debug/pe.File||COFFSymbolReadSectionDefAux COFFSymbols Characteristics Close DWARF FileHeader ImportedLibraries ImportedSymbols Machine NumberOfSections NumberOfSymbols OptionalHeader PointerToSymbolTable Section Sections SizeOfOptionalHeader StringTable Symbols TimeDateStamp
debug/pe.FormatError||Error
debug/pe.ImportDirectory||FirstThunk ForwarderChain Name OriginalFirstThunk TimeDateStamp
debug/pe.OptionalHeader32||AddressOfEntryPoint BaseOfCode BaseOfData CheckSum DataDirectory DllCharacteristics FileAlignment ImageBase LoaderFlags Magic MajorImageVersion MajorLinkerVersion MajorOperatingSystemVersion MajorSubsystemVersion MinorImageVersion MinorLinkerVersion MinorOperatingSystemVersion MinorSubsystemVersion NumberOfRvaAndSizes SectionAlignment SizeOfCode SizeOfHeaders SizeOfHeapCommit SizeOfHeapReserve SizeOfImage SizeOfInitializedData SizeOfStackCommit SizeOfStackReserve SizeOfUninitializedData Subsystem Win32VersionValue
debug/pe.OptionalHeader64||AddressOfEntryPoint BaseOfCode CheckSum DataDirectory DllCharacteristics FileAlignment ImageBase LoaderFlags Magic MajorImageVersion MajorLinkerVersion MajorOperatingSystemVersion MajorSubsystemVersion MinorImageVersion MinorLinkerVersion MinorOperatingSystemVersion MinorSubsystemVersion NumberOfRvaAndSizes SectionAlignment SizeOfCode SizeOfHeaders SizeOfHeapCommit SizeOfHeapReserve SizeOfImage SizeOfInitializedData SizeOfStackCommit SizeOfStackReserve SizeOfUninitializedData Subsystem Win32VersionValue
debug/pe.Reloc||SymbolTableIndex Type VirtualAddress
debug/pe.SectionHeader32||Characteristics Name NumberOfLineNumbers NumberOfRelocations PointerToLineNumbers PointerToRawData PointerToRelocations SizeOfRawData VirtualAddress VirtualSize
debug/pe.SectionHeader||Characteristics Name NumberOfLineNumbers NumberOfRelocations Offset PointerToLineNumbers PointerToRelocations Size VirtualAddress VirtualSize
debug/pe.Section||Characteristics Data Name NumberOfLineNumbers NumberOfRelocations Offset Open PointerToLineNumbers PointerToRelocations ReadAt ReaderAt Relocs SectionHeader Size VirtualAddress VirtualSize
debug/pe.StringTable||String
debug/pe.Symbol||Name SectionNumber StorageClass Type Value
debug/plan9obj.FileHeader||Bss Entry HdrSize LoadAddress Magic PtrSize
debug/plan9obj.File||Bss Close Entry FileHeader HdrSize LoadAddress Magic PtrSize Section Sections Symbols
debug/plan9obj.SectionHeader||Name Offset Size
debug/plan9obj.Section||Data Name Offset Open ReadAt ReaderAt SectionHeader Size
debug/plan9obj.Sym||Name Type Value
embed.FS||Open ReadDir ReadFile
encoding.BinaryAppender||AppendBinary
encoding.BinaryMarshaler||MarshalBinary
encoding.BinaryUnmarshaler||UnmarshalBinary
encoding.TextAppender||AppendText
encoding.TextMarshaler||MarshalText
encoding.TextUnmarshaler||UnmarshalText
encoding/ascii85.CorruptInputError||Error
encoding/asn1.BitString||At BitLength Bytes RightAlign
encoding/asn1.Enumerated||
encoding/asn1.Flag||
encoding/asn1.ObjectIdentifier||Equal String
encoding/asn1.RawContent||
encoding/asn1.RawValue||Bytes Class FullBytes IsCompound Tag
encoding/asn1.StructuralError||Error Msg
encoding/asn1.SyntaxError||Error Msg
encoding/base32.CorruptInputError||Error
encoding/base32.Encoding||AppendDecode AppendEncode Decode DecodeString DecodedLen Encode EncodeToString EncodedLen WithPadding
encoding/base64.CorruptInputError||Error
encoding/base64.Encoding||AppendDecode AppendEncode Decode DecodeString DecodedLen Encode EncodeToString EncodedLen Strict WithPadding
encoding/binary.AppendByteOrder||AppendUint16 AppendUint32 AppendUint64 String
encoding/binary.ByteOrder||PutUint16 PutUint32 PutUint64 String Uint16 Uint32 Uint64
encoding/csv.ParseError||Column Err Error Line StartLine Unwrap
encoding/csv.Reader||Comma Comment FieldPos FieldsPerRecord InputOffset LazyQuotes Read ReadAll ReuseRecord TrailingComma TrimLeadingSpace
encoding/csv.Writer||Comma Error Flush UseCRLF Write WriteAll
encoding/gob.CommonType||Id Name
encoding/gob.Decoder||Decode DecodeValue
encoding/gob.Encoder||Encode EncodeValue
encoding/gob.GobDecoder||GobDecode
encoding/gob.GobEncoder||GobEncode
encoding/hex.InvalidByteError||Error
encoding/json.Decoder||Buffered Decode DisallowUnknownFields InputOffset More Token UseNumber
encoding/json.Delim||String
encoding/json.Encoder||Encode SetEscapeHTML SetIndent
encoding/json.InvalidUTF8Error||Error S
encoding/json.InvalidUnmarshalError||Error Type
encoding/json.MarshalerError||Err Error Type Unwrap
encoding/json.Marshaler||MarshalJSON
encoding/json.Number||Float64 Int64 String
encoding/json.RawMessage||MarshalJSON UnmarshalJSON
encoding/json.SyntaxError||Error Offset
encoding/json.Token||
encoding/json.UnmarshalFieldError||Error Field Key Type
encoding/json.UnmarshalTypeError||Error Field Offset Struct Type Value
encoding/json.Unmarshaler||UnmarshalJSON
encoding/json.UnsupportedTypeError||Error Type
encoding/json.UnsupportedValueError||Error Str Value
encoding/pem.Block||Bytes Headers Type
encoding/xml.Attr||Name Value
encoding/xml.CharData||Copy
encoding/xml.Comment||Copy
encoding/xml.Decoder||AutoClose CharsetReader Decode DecodeElement DefaultSpace Entity InputOffset InputPos RawToken Skip Strict Token
encoding/xml.Directive||Copy
encoding/xml.Encoder||Close Encode EncodeElement EncodeToken Flush Indent
encoding/xml.EndElement||Name
encoding/xml.MarshalerAttr||MarshalXMLAttr
encoding/xml.Marshaler||MarshalXML
encoding/xml.Name||Local Space
encoding/xml.ProcInst||Copy Inst Target
encoding/xml.StartElement||Attr Copy End Name
encoding/xml.SyntaxError||Error Line Msg
encoding/xml.TagPathError||Error Field1 Field2 Struct Tag1 Tag2
encoding/xml.TokenReader||Token
encoding/xml.Token||
encoding/xml.UnmarshalError||Error
encoding/xml.UnmarshalerAttr||UnmarshalXMLAttr
encoding/xml.Unmarshaler||UnmarshalXML
encoding/xml.UnsupportedTypeError||Error Type
expvar.Float||Add Set String Value
expvar.Func||String Value
expvar.Int||Add Set String Value
expvar.KeyValue||Key Value
expvar.Map||Add AddFloat Delete Do Get Init Set String
expvar.String||Set String Value
expvar.Var||String
flag.ErrorHandling||
flag.FlagSet||Arg Args Bool BoolFunc BoolVar Duration DurationVar ErrorHandling Float64 Float64Var Func Init Int Int64 Int64Var IntVar Lookup NArg NFlag Name Output Parse Parsed PrintDefaults Set SetOutput String StringVar TextVar Uint Uint64 Uint64Var UintVar Usage Var Visit VisitAll
flag.Flag||DefValue Name Usage Value
flag.Getter||Get Set String
flag.Value||Set String
fmt.Formatter||Format
fmt.GoStringer||GoString
fmt.ScanState||Read ReadRune SkipSpace Token UnreadRune Width
fmt.Scanner||Scan
fmt.State||Flag Precision Width Write
fmt.Stringer||String
go/ast.ArrayType||Elt End Lbrack Len Pos
go/ast.AssignStmt||End Lhs Pos Rhs Tok TokPos
go/ast.BadDecl||End From Pos To
go/ast.BadExpr||End From Pos To
go/ast.BadStmt||End From Pos To
go/ast.BasicLit||End Kind Pos Value ValueEnd ValuePos
go/ast.BinaryExpr||End Op OpPos Pos X Y
go/ast.BlockStmt||End Lbrace List Pos Rbrace
go/ast.BranchStmt||End Label Pos Tok TokPos
go/ast.CallExpr||Args Ellipsis End Fun Lparen Pos Rparen
go/ast.CaseClause||Body Case Colon End List Pos
go/ast.ChanDir||
go/ast.ChanType||Arrow Begin Dir End Pos Value
go/ast.CommClause||Body Case Colon Comm End Pos
go/ast.CommentGroup||End List Pos Text
go/ast.CommentMap||Comments Filter String Update
go/ast.Comment||End Pos Slash Text
go/ast.CompositeLit||Elts End Incomplete Lbrace Pos Rbrace Type
go/ast.DeclStmt||Decl End Pos
go/ast.Decl||End Pos
go/ast.DeferStmt||Call Defer End Pos
go/ast.DirectiveArg||Arg Pos
go/ast.Directive||Args ArgsPos End Name ParseArgs Pos Slash Tool
go/ast.Ellipsis||Ellipsis Elt End Pos
go/ast.EmptyStmt||End Implicit Pos Semicolon
go/ast.ExprStmt||End Pos X
go/ast.Expr||End Pos
go/ast.FieldFilter||
go/ast.FieldList||Closing End List NumFields Opening Pos
go/ast.Field||Comment Doc End Names Pos Tag Type
go/ast.File||Comments Decls Doc End FileEnd FileStart GoVersion Imports Name Package Pos Scope Unresolved
go/ast.Filter||
go/ast.ForStmt||Body Cond End For Init Pos Post
go/ast.FuncDecl||Body Doc End Name Pos Recv Type
go/ast.FuncLit||Body End Pos Type
go/ast.FuncType||End Func Params Pos Results TypeParams
go/ast.GenDecl||Doc End Lparen Pos Rparen Specs Tok TokPos
go/ast.GoStmt||Call End Go Pos
go/ast.Ident||End IsExported Name NamePos Obj Pos String
go/ast.IfStmt||Body Cond Else End If Init Pos
go/ast.ImportSpec||Comment Doc End EndPos Name Path Pos
go/ast.Importer||
go/ast.IncDecStmt||End Pos Tok TokPos X
go/ast.IndexExpr||End Index Lbrack Pos Rbrack X
go/ast.IndexListExpr||End Indices Lbrack Pos Rbrack X
go/ast.InterfaceType||End Incomplete Interface Methods Pos
go/ast.KeyValueExpr||Colon End Key Pos Value
go/ast.LabeledStmt||Colon End Label Pos Stmt
go/ast.MapType||End Key Map Pos Value
go/ast.MergeMode||
go/ast.Node||End Pos
go/ast.ObjKind||String
go/ast.Object||Data Decl Kind Name Pos Type
go/ast.Package||End Files Imports Name Pos Scope
go/ast.ParenExpr||End Lparen Pos Rparen X
go/ast.RangeStmt||Body End For Key Pos Range Tok TokPos Value X
go/ast.ReturnStmt||End Pos Results Return
go/ast.Scope||Insert Lookup Objects Outer String
go/ast.SelectStmt||Body End Pos Select
go/ast.SelectorExpr||End Pos Sel X
go/ast.SendStmt||Arrow Chan End Pos Value
go/ast.SliceExpr||End High Lbrack Low Max Pos Rbrack Slice3 X
go/ast.Spec||End Pos
go/ast.StarExpr||End Pos Star X
go/ast.Stmt||End Pos
go/ast.StructType||End Fields Incomplete Pos Struct
go/ast.SwitchStmt||Body End Init Pos Switch Tag
go/ast.TypeAssertExpr||End Lparen Pos Rparen Type X
go/ast.TypeSpec||Assign Comment Doc End Name Pos Type TypeParams
go/ast.TypeSwitchStmt||Assign Body End Init Pos Switch
go/ast.UnaryExpr||End Op OpPos Pos X
go/ast.ValueSpec||Comment Doc End Names Pos Type Values
go/ast.Visitor||Visit
go/build.Context||BuildTags CgoEnabled Compiler Dir GOARCH GOOS GOPATH GOROOT HasSubdir Import ImportDir InstallSuffix IsAbsPath IsDir JoinPath MatchFile OpenFile ReadDir ReleaseTags SplitPathList SrcDirs ToolTags UseAllFiles
go/build.Directive||Pos Text
go/build.ImportMode||
go/build.MultiplePackageError||Dir Error Files Packages
go/build.NoGoError||Dir Error
go/build.Package||AllTags BinDir BinaryOnly CFiles CXXFiles CgoCFLAGS CgoCPPFLAGS CgoCXXFLAGS CgoFFLAGS CgoFiles CgoLDFLAGS CgoPkgConfig ConflictDir Dir Directives Doc EmbedPatternPos EmbedPatterns FFiles GoFiles Goroot HFiles IgnoredGoFiles IgnoredOtherFiles ImportComment ImportPath ImportPos Imports InvalidGoFiles IsCommand MFiles Name PkgObj PkgRoot PkgTargetRoot Root SFiles SrcRoot SwigCXXFiles SwigFiles SysoFiles TestDirectives TestEmbedPatternPos TestEmbedPatterns TestGoFiles TestImportPos TestImports XTestDirectives XTestEmbedPatternPos XTestEmbedPatterns XTestGoFiles XTestImportPos XTestImports
go/build/constraint.AndExpr||Eval String X Y
go/build/constraint.Expr||Eval String
go/build/constraint.NotExpr||Eval String X
go/build/constraint.OrExpr||Eval String X Y
go/build/constraint.SyntaxError||Err Error Offset
go/build/constraint.TagExpr||Eval String Tag
go/constant.Kind||String
go/constant.Value||ExactString Kind String
go/doc.Example||Code Comments Doc EmptyOutput Name Order Output Play Suffix Unordered
go/doc.Filter||
go/doc.Func||Decl Doc Examples Level Name Orig Recv
go/doc.Mode||
go/doc.Note||Body End Pos UID
go/doc.Package||Bugs Consts Doc Examples Filenames Filter Funcs HTML ImportPath Imports Markdown Name Notes Parser Printer Synopsis Text Types Vars
go/doc.Type||Consts Decl Doc Examples Funcs Methods Name Vars
go/doc.Value||Decl Doc Names
go/doc/comment.Block||
go/doc/comment.Code||Text
go/doc/comment.DocLink||DefaultURL ImportPath Name Recv Text
go/doc/comment.Doc||Content Links
go/doc/comment.Heading||DefaultID Text
go/doc/comment.Italic||
go/doc/comment.LinkDef||Text URL Used
go/doc/comment.Link||Auto Text URL
go/doc/comment.ListItem||Content Number
go/doc/comment.List||BlankBefore BlankBetween ForceBlankBefore ForceBlankBetween Items
go/doc/comment.Paragraph||Text
go/doc/comment.Parser||LookupPackage LookupSym Parse Words
go/doc/comment.Plain||
go/doc/comment.Printer||Comment DocLinkBaseURL DocLinkURL HTML HeadingID HeadingLevel Markdown Text TextCodePrefix TextPrefix TextWidth
go/doc/comment.Text||
go/importer.Lookup||
go/parser.Mode||
go/printer.CommentedNode||Comments Node
go/printer.Config||Fprint Indent Mode Tabwidth
go/printer.Mode||
go/scanner.ErrorHandler||
go/scanner.ErrorList||Add Err Error Len Less RemoveMultiples Reset Sort Swap
go/scanner.Error||Error Msg Pos
go/scanner.Mode||
go/scanner.Scanner||ErrorCount Init Scan
go/token.FileSet||AddExistingFiles AddFile Base File Iterate Position PositionFor Read RemoveFile Write
go/token.File||AddLine AddLineColumnInfo AddLineInfo Base End Line LineCount LineStart Lines MergeLine Name Offset Pos Position PositionFor SetLines SetLinesForContent Size
go/token.Position||Column Filename IsValid Line Offset String
go/token.Pos||IsValid
go/token.Token||IsKeyword IsLiteral IsOperator Precedence String
go/types.Alias||Obj Origin Rhs SetTypeParams String TypeArgs TypeParams Underlying
go/types.ArgumentError||Err Error Index Unwrap
go/types.Array||Elem Len String Underlying
go/types.BasicInfo||
go/types.BasicKind||
go/types.Basic||Info Kind Name String Underlying
go/types.Builtin||Exported Id Name Parent Pkg Pos String Type
go/types.ChanDir||
go/types.Chan||Dir Elem String Underlying
go/types.Checker||Defs FileVersions Files Implicits Info InitOrder Instances ObjectOf PkgNameOf Scopes Selections TypeOf Types Uses
go/types.Config||Check Context DisableUnusedImportCheck Error FakeImportC GoVersion IgnoreFuncBodies Importer Sizes
go/types.Const||Exported Id Name Parent Pkg Pos String Type Val
go/types.Context||
go/types.Error||Error Fset Msg Pos Soft
go/types.Func||Exported FullName Id Name Origin Parent Pkg Pos Scope Signature String Type
go/types.ImportMode||
go/types.ImporterFrom||Import ImportFrom
go/types.Importer||Import
go/types.Info||Defs FileVersions Implicits InitOrder Instances ObjectOf PkgNameOf Scopes Selections TypeOf Types Uses
go/types.Initializer||Lhs Rhs String
go/types.Instance||Type TypeArgs
go/types.Interface||Complete Embedded EmbeddedType EmbeddedTypes Empty ExplicitMethod ExplicitMethods IsComparable IsImplicit IsMethodSet MarkImplicit Method Methods NumEmbeddeds NumExplicitMethods NumMethods String Underlying
go/types.Label||Exported Id Name Parent Pkg Pos String Type
go/types.Map||Elem Key String Underlying
go/types.MethodSet||At Len Lookup Methods String
go/types.Named||AddMethod Method Methods NumMethods Obj Origin SetTypeParams SetUnderlying String TypeArgs TypeParams Underlying
go/types.Nil||Exported Id Name Parent Pkg Pos String Type
go/types.Object||Exported Id Name Parent Pkg Pos String Type
go/types.Package||Complete GoVersion Imports MarkComplete Name Path Scope SetImports SetName String
go/types.PkgName||Exported Id Imported Name Parent Pkg Pos String Type
go/types.Pointer||Elem String Underlying
go/types.Qualifier||
go/types.Scope||Child Children Contains End Innermost Insert Len Lookup LookupParent Names NumChildren Parent Pos String WriteTo
go/types.SelectionKind||
go/types.Selection||Index Indirect Kind Obj Recv String Type
go/types.Signature||Params Recv RecvTypeParams Results String TypeParams Underlying Variadic
go/types.Sizes||Alignof Offsetsof Sizeof
go/types.Slice||Elem String Underlying
go/types.StdSizes||Alignof MaxAlign Offsetsof Sizeof WordSize
go/types.Struct||Field Fields NumFields String Tag Underlying
go/types.Term||String Tilde Type
go/types.Tuple||At Len String Underlying Variables
go/types.TypeAndValue||Addressable Assignable HasOk IsBuiltin IsNil IsType IsValue IsVoid Type Value
go/types.TypeList||At Len Types
go/types.TypeName||Exported Id IsAlias Name Parent Pkg Pos String Type
go/types.TypeParamList||At Len TypeParams
go/types.TypeParam||Constraint Index Obj SetConstraint String Underlying
go/types.Type||String Underlying
go/types.Union||Len String Term Terms Underlying
go/types.VarKind||String
go/types.Var||Anonymous Embedded Exported Id IsField Kind Name Origin Parent Pkg Pos SetKind String Type
hash.Cloner||BlockSize Clone Reset Size Sum Write
hash.Hash32||BlockSize Reset Size Sum Sum32 Write
hash.Hash64||BlockSize Reset Size Sum Sum64 Write
hash.Hash||BlockSize Reset Size Sum Write
hash.XOF||BlockSize Read Reset Write
hash/crc32.Table||
hash/crc64.Table||
hash/maphash.Hash||BlockSize Clone Reset Seed SetSeed Size Sum Sum64 Write WriteByte WriteString
hash/maphash.Seed||
html/template.CSS||
html/template.ErrorCode||
html/template.Error||Description Error ErrorCode Line Name Node
html/template.FuncMap||
html/template.HTMLAttr||
html/template.HTML||
html/template.JSStr||
html/template.JS||
html/template.Srcset||
html/template.Template||AddParseTree Clone DefinedTemplates Delims Execute ExecuteTemplate Funcs Lookup Name New Option Parse ParseFS ParseFiles ParseGlob Templates Tree
html/template.URL||
image.Alpha16||Alpha16At At Bounds ColorModel Opaque Pix PixOffset RGBA64At Rect Set SetAlpha16 SetRGBA64 Stride SubImage
image.Alpha||AlphaAt At Bounds ColorModel Opaque Pix PixOffset RGBA64At Rect Set SetAlpha SetRGBA64 Stride SubImage
image.CMYK||At Bounds CMYKAt ColorModel Opaque Pix PixOffset RGBA64At Rect Set SetCMYK SetRGBA64 Stride SubImage
image.Config||ColorModel Height Width
image.Gray16||At Bounds ColorModel Gray16At Opaque Pix PixOffset RGBA64At Rect Set SetGray16 SetRGBA64 Stride SubImage
image.Gray||At Bounds ColorModel GrayAt Opaque Pix PixOffset RGBA64At Rect Set SetGray SetRGBA64 Stride SubImage
image.Image||At Bounds ColorModel
image.NRGBA64||At Bounds ColorModel NRGBA64At Opaque Pix PixOffset RGBA64At Rect Set SetNRGBA64 SetRGBA64 Stride SubImage
image.NRGBA||At Bounds ColorModel NRGBAAt Opaque Pix PixOffset RGBA64At Rect Set SetNRGBA SetRGBA64 Stride SubImage
image.NYCbCrA||A AOffset AStride At Bounds COffset CStride Cb ColorModel Cr NYCbCrAAt Opaque RGBA64At Rect SubImage SubsampleRatio Y YCbCr YCbCrAt YOffset YStride
image.PalettedImage||At Bounds ColorIndexAt ColorModel
image.Paletted||At Bounds ColorIndexAt ColorModel Opaque Palette Pix PixOffset RGBA64At Rect Set SetColorIndex SetRGBA64 Stride SubImage
image.Point||Add Div Eq In Mod Mul String Sub X Y
image.RGBA64Image||At Bounds ColorModel RGBA64At
image.RGBA64||At Bounds ColorModel Opaque Pix PixOffset RGBA64At Rect Set SetRGBA64 Stride SubImage
image.RGBA||At Bounds ColorModel Opaque Pix PixOffset RGBA64At RGBAAt Rect Set SetRGBA SetRGBA64 Stride SubImage
image.Rectangle||Add At Bounds Canon ColorModel Dx Dy Empty Eq In Inset Intersect Max Min Overlaps RGBA64At Size String Sub Union
image.Uniform||At Bounds C ColorModel Convert Opaque RGBA RGBA64At
image.YCbCrSubsampleRatio||String
image.YCbCr||At Bounds COffset CStride Cb ColorModel Cr Opaque RGBA64At Rect SubImage SubsampleRatio Y YCbCrAt YOffset YStride
image/color.Alpha16||A RGBA
image/color.Alpha||A RGBA
image/color.CMYK||C K M RGBA Y
image/color.Color||RGBA
image/color.Gray16||RGBA Y
image/color.Gray||RGBA Y
image/color.Model||Convert
image/color.NRGBA64||A B G R RGBA
image/color.NRGBA||A B G R RGBA
image/color.NYCbCrA||A Cb Cr RGBA Y YCbCr
image/color.Palette||Convert Index
image/color.RGBA64||A B G R RGBA
image/color.RGBA||A B G R RGBA
image/color.YCbCr||Cb Cr RGBA Y
image/draw.Drawer||Draw
image/draw.Image||At Bounds ColorModel Set
image/draw.Op||Draw
image/draw.Quantizer||Quantize
image/draw.RGBA64Image||At Bounds ColorModel RGBA64At Set SetRGBA64
image/gif.GIF||BackgroundIndex Config Delay Disposal Image LoopCount
image/gif.Options||Drawer NumColors Quantizer
image/jpeg.FormatError||Error
image/jpeg.Options||Quality
image/jpeg.Reader||Read ReadByte
image/jpeg.UnsupportedError||Error
image/png.CompressionLevel||
image/png.EncoderBufferPool||Get Put
image/png.EncoderBuffer||
image/png.Encoder||BufferPool CompressionLevel Encode
image/png.FormatError||Error
image/png.UnsupportedError||Error
index/suffixarray.Index||Bytes FindAllIndex Lookup Read Write
io.ByteReader||ReadByte
io.ByteScanner||ReadByte UnreadByte
io.ByteWriter||WriteByte
io.Closer||Close
io.LimitedReader||N R Read
io.OffsetWriter||Seek Write WriteAt
io.PipeReader||Close CloseWithError Read
io.PipeWriter||Close CloseWithError Write
io.ReadCloser||Close Read
io.ReadSeekCloser||Close Read Seek
io.ReadSeeker||Read Seek
io.ReadWriteCloser||Close Read Write
io.ReadWriteSeeker||Read Seek Write
io.ReadWriter||Read Write
io.ReaderAt||ReadAt
io.ReaderFrom||ReadFrom
io.Reader||Read
io.RuneReader||ReadRune
io.RuneScanner||ReadRune UnreadRune
io.SectionReader||Outer Read ReadAt Seek Size
io.Seeker||Seek
io.StringWriter||WriteString
io.WriteCloser||Close Write
io.WriteSeeker||Seek Write
io.WriterAt||WriteAt
io.WriterTo||WriteTo
io.Writer||Write
io/fs.DirEntry||Info IsDir Name Type
io/fs.FS||Open
io/fs.FileInfo||IsDir ModTime Mode Name Size Sys
io/fs.FileMode||IsDir IsRegular Perm String Type
io/fs.File||Close Read Stat
io/fs.GlobFS||Glob Open
io/fs.PathError||Err Error Op Path Timeout Unwrap
io/fs.ReadDirFS||Open ReadDir
io/fs.ReadDirFile||Close Read ReadDir Stat
io/fs.ReadFileFS||Open ReadFile
io/fs.ReadLinkFS||Lstat Open ReadLink
io/fs.StatFS||Open Stat
io/fs.SubFS||Open Sub
io/fs.WalkDirFunc||
iter.Seq2||
iter.Seq||
log.Logger||Fatal Fatalf Fatalln Flags Output Panic Panicf Panicln Prefix Print Printf Println SetFlags SetOutput SetPrefix Writer
log/slog.Attr||Equal Key String Value
log/slog.HandlerOptions||AddSource Level ReplaceAttr
log/slog.Handler||Enabled Handle WithAttrs WithGroup
log/slog.JSONHandler||Enabled Handle WithAttrs WithGroup
log/slog.Kind||String
log/slog.LevelVar||AppendText Level MarshalText Set String UnmarshalText
log/slog.Leveler||Level
log/slog.Level||AppendText Level MarshalJSON MarshalText String UnmarshalJSON UnmarshalText
log/slog.LogValuer||LogValue
log/slog.Logger||Debug DebugContext Enabled Error ErrorContext Handler Info InfoContext Log LogAttrs Warn WarnContext With WithGroup
log/slog.MultiHandler||Enabled Handle WithAttrs WithGroup
log/slog.Record||Add AddAttrs Attrs Clone Level Message NumAttrs PC Source Time
log/slog.Source||File Function Line
log/slog.TextHandler||Enabled Handle WithAttrs WithGroup
log/slog.Value||Any Bool Duration Equal Float64 Group Int64 Kind LogValuer Resolve String Time Uint64
log/syslog.Priority||
log/syslog.Writer||Alert Close Crit Debug Emerg Err Info Notice Warning Write
math/big.Accuracy||String
math/big.ErrNaN||Error
math/big.Float||Abs Acc Add Append AppendText Cmp Copy Float32 Float64 Format GobDecode GobEncode Int Int64 IsInf IsInt MantExp MarshalText MinPrec Mode Mul Neg Parse Prec Quo Rat Scan Set SetFloat64 SetInf SetInt SetInt64 SetMantExp SetMode SetPrec SetRat SetString SetUint64 Sign Signbit Sqrt String Sub Text Uint64 UnmarshalText
math/big.Int||Abs Add And AndNot Append AppendText Binomial Bit BitLen Bits Bytes Cmp CmpAbs Div DivMod Exp FillBytes Float64 Format GCD GobDecode GobEncode Int64 IsInt64 IsUint64 Lsh MarshalJSON MarshalText Mod ModInverse ModSqrt Mul MulRange Neg Not Or ProbablyPrime Quo QuoRem Rand Rem Rsh Scan Set SetBit SetBits SetBytes SetInt64 SetString SetUint64 Sign Sqrt String Sub Text TrailingZeroBits Uint64 UnmarshalJSON UnmarshalText Xor
math/big.Rat||Abs Add AppendText Cmp Denom Float32 Float64 FloatPrec FloatString GobDecode GobEncode Inv IsInt MarshalText Mul Neg Num Quo RatString Scan Set SetFloat64 SetFrac SetFrac64 SetInt SetInt64 SetString SetUint64 Sign String Sub UnmarshalText
math/big.RoundingMode||String
math/big.Word||
math/rand.Rand||ExpFloat64 Float32 Float64 Int Int31 Int31n Int63 Int63n Intn NormFloat64 Perm Read Seed Shuffle Uint32 Uint64
math/rand.Source64||Int63 Seed Uint64
math/rand.Source||Int63 Seed
math/rand.Zipf||Uint64
math/rand/v2.ChaCha8||AppendBinary MarshalBinary Read Seed Uint64 UnmarshalBinary
math/rand/v2.PCG||AppendBinary MarshalBinary Seed Uint64 UnmarshalBinary
math/rand/v2.Rand||ExpFloat64 Float32 Float64 Int Int32 Int32N Int64 Int64N IntN NormFloat64 Perm Shuffle Uint Uint32 Uint32N Uint64 Uint64N UintN
math/rand/v2.Source||Uint64
math/rand/v2.Zipf||Uint64
mime.WordDecoder||CharsetReader Decode DecodeHeader
mime.WordEncoder||Encode
mime/multipart.FileHeader||Filename Header Open Size
mime/multipart.File||Close Read ReadAt Seek
mime/multipart.Form||File RemoveAll Value
mime/multipart.Part||Close FileName FormName Header Read
mime/multipart.Reader||NextPart NextRawPart ReadForm
mime/multipart.Writer||Boundary Close CreateFormField CreateFormFile CreatePart FormDataContentType SetBoundary WriteField
mime/quotedprintable.Reader||Read
mime/quotedprintable.Writer||Binary Close Write
net.AddrError||Addr Err Error Temporary Timeout
net.Addr||Network String
net.Buffers||Read WriteTo
net.Conn||Close LocalAddr Read RemoteAddr SetDeadline SetReadDeadline SetWriteDeadline Write
net.DNSConfigError||Err Error Temporary Timeout Unwrap
net.DNSError||Err Error IsNotFound IsTemporary IsTimeout Name Server Temporary Timeout Unwrap UnwrapErr
net.Dialer||Cancel Control ControlContext Deadline Dial DialContext DialIP DialTCP DialUDP DialUnix DualStack FallbackDelay KeepAlive KeepAliveConfig LocalAddr MultipathTCP Resolver SetMultipathTCP Timeout
net.Error||Error Temporary Timeout
net.Flags||String
net.HardwareAddr||String
net.IPAddr||IP Network String Zone
net.IPConn||Close File LocalAddr Read ReadFrom ReadFromIP ReadMsgIP RemoteAddr SetDeadline SetReadBuffer SetReadDeadline SetWriteBuffer SetWriteDeadline SyscallConn Write WriteMsgIP WriteTo WriteToIP
net.IPMask||Size String
net.IPNet||Contains IP Mask Network String
net.IP||AppendText DefaultMask Equal IsGlobalUnicast IsInterfaceLocalMulticast IsLinkLocalMulticast IsLinkLocalUnicast IsLoopback IsMulticast IsPrivate IsUnspecified MarshalText Mask String To16 To4 UnmarshalText
net.Interface||Addrs Flags HardwareAddr Index MTU MulticastAddrs Name
net.InvalidAddrError||Error Temporary Timeout
net.KeepAliveConfig||Count Enable Idle Interval
net.ListenConfig||Control KeepAlive KeepAliveConfig Listen ListenPacket MultipathTCP SetMultipathTCP
net.Listener||Accept Addr Close
net.MX||Host Pref
net.NS||Host
net.OpError||Addr Err Error Net Op Source Temporary Timeout Unwrap
net.PacketConn||Close LocalAddr ReadFrom SetDeadline SetReadDeadline SetWriteDeadline WriteTo
net.ParseError||Error Temporary Text Timeout Type
net.Resolver||Dial LookupAddr LookupCNAME LookupHost LookupIP LookupIPAddr LookupMX LookupNS LookupNetIP LookupPort LookupSRV LookupTXT PreferGo StrictErrors
net.SRV||Port Priority Target Weight
net.TCPAddr||AddrPort IP Network Port String Zone
net.TCPConn||Close CloseRead CloseWrite File LocalAddr MultipathTCP Read ReadFrom RemoteAddr SetDeadline SetKeepAlive SetKeepAliveConfig SetKeepAlivePeriod SetLinger SetNoDelay SetReadBuffer SetReadDeadline SetWriteBuffer SetWriteDeadline SyscallConn Write WriteTo
net.TCPListener||Accept AcceptTCP Addr Close File SetDeadline SyscallConn
net.UDPAddr||AddrPort IP Network Port String Zone
net.UDPConn||Close File LocalAddr Read ReadFrom ReadFromUDP ReadFromUDPAddrPort ReadMsgUDP ReadMsgUDPAddrPort RemoteAddr SetDeadline SetReadBuffer SetReadDeadline SetWriteBuffer SetWriteDeadline SyscallConn Write WriteMsgUDP WriteMsgUDPAddrPort WriteTo WriteToUDP WriteToUDPAddrPort
net.UnixAddr||Name Net Network String
net.UnixConn||Close CloseRead CloseWrite File LocalAddr Read ReadFrom ReadFromUnix ReadMsgUnix RemoteAddr SetDeadline SetReadBuffer SetReadDeadline SetWriteBuffer SetWriteDeadline SyscallConn Write WriteMsgUnix WriteTo WriteToUnix
net.UnixListener||Accept AcceptUnix Addr Close File SetDeadline SetUnlinkOnClose SyscallConn
net.UnknownNetworkError||Error Temporary Timeout
net/http.ClientConn||Available Close Err InFlight Release Reserve RoundTrip SetStateHook
net/http.Client||CheckRedirect CloseIdleConnections Do Get Head Jar Post PostForm Timeout Transport
net/http.CloseNotifier||CloseNotify
net/http.ConnState||String
net/http.CookieJar||Cookies SetCookies
net/http.Cookie||Domain Expires HttpOnly MaxAge Name Partitioned Path Quoted Raw RawExpires SameSite Secure String Unparsed Valid Value
net/http.CrossOriginProtection||AddInsecureBypassPattern AddTrustedOrigin Check Handler SetDenyHandler
net/http.Dir||Open
net/http.FileSystem||Open
net/http.File||Close Read Readdir Seek Stat
net/http.Flusher||Flush
net/http.HTTP2Config||CountError MaxConcurrentStreams MaxDecoderHeaderTableSize MaxEncoderHeaderTableSize MaxReadFrameSize MaxReceiveBufferPerConnection MaxReceiveBufferPerStream PermitProhibitedCipherSuites PingTimeout SendPingTimeout StrictMaxConcurrentRequests WriteByteTimeout
net/http.HandlerFunc||ServeHTTP
net/http.Handler||ServeHTTP
net/http.Header||Add Clone Del Get Set Values Write WriteSubset
net/http.Hijacker||Hijack
net/http.MaxBytesError||Error Limit
net/http.ProtocolError||Error ErrorString Is
net/http.Protocols||HTTP1 HTTP2 SetHTTP1 SetHTTP2 SetUnencryptedHTTP2 String UnencryptedHTTP2
net/http.PushOptions||Header Method
net/http.Pusher||Push
net/http.Request||AddCookie BasicAuth Body Cancel Clone Close ContentLength Context Cookie Cookies CookiesNamed Form FormFile FormValue GetBody Header Host Method MultipartForm MultipartReader ParseForm ParseMultipartForm PathValue Pattern PostForm PostFormValue Proto ProtoAtLeast ProtoMajor ProtoMinor Referer RemoteAddr RequestURI Response SetBasicAuth SetPathValue TLS Trailer TransferEncoding URL UserAgent WithContext Write WriteProxy
net/http.ResponseController||EnableFullDuplex Flush Hijack SetReadDeadline SetWriteDeadline
net/http.ResponseWriter||Header Write WriteHeader
net/http.Response||Body Close ContentLength Cookies Header Location Proto ProtoAtLeast ProtoMajor ProtoMinor Request Status StatusCode TLS Trailer TransferEncoding Uncompressed Write
net/http.RoundTripper||RoundTrip
net/http.SameSite||
net/http.ServeMux||Handle HandleFunc Handler ServeHTTP
net/http.Server||Addr BaseContext Close ConnContext ConnState DisableGeneralOptionsHandler ErrorLog HTTP2 Handler IdleTimeout ListenAndServe ListenAndServeTLS MaxHeaderBytes Protocols ReadHeaderTimeout ReadTimeout RegisterOnShutdown Serve ServeTLS SetKeepAlivesEnabled Shutdown TLSConfig TLSNextProto WriteTimeout
net/http.Transport||CancelRequest Clone CloseIdleConnections Dial DialContext DialTLS DialTLSContext DisableCompression DisableKeepAlives ExpectContinueTimeout ForceAttemptHTTP2 GetProxyConnectHeader HTTP2 IdleConnTimeout MaxConnsPerHost MaxIdleConns MaxIdleConnsPerHost MaxResponseHeaderBytes NewClientConn OnProxyConnectResponse Protocols Proxy ProxyConnectHeader ReadBufferSize RegisterProtocol ResponseHeaderTimeout RoundTrip TLSClientConfig TLSHandshakeTimeout TLSNextProto WriteBufferSize
net/http/cgi.Handler||Args Dir Env InheritEnv Logger Path PathLocationHandler Root ServeHTTP Stderr
net/http/cookiejar.Jar||Cookies SetCookies
net/http/cookiejar.Options||PublicSuffixList
net/http/cookiejar.PublicSuffixList||PublicSuffix String
net/http/httptest.ResponseRecorder||Body Code Flush Flushed Header HeaderMap Result Write WriteHeader WriteString
net/http/httptest.Server||Certificate Client Close CloseClientConnections Config EnableHTTP2 Listener Start StartTLS TLS URL
net/http/httptrace.ClientTrace||ConnectDone ConnectStart DNSDone DNSStart GetConn Got100Continue Got1xxResponse GotConn GotFirstResponseByte PutIdleConn TLSHandshakeDone TLSHandshakeStart Wait100Continue WroteHeaderField WroteHeaders WroteRequest
net/http/httptrace.DNSDoneInfo||Addrs Coalesced Err
net/http/httptrace.DNSStartInfo||Host
net/http/httptrace.GotConnInfo||Conn IdleTime Reused WasIdle
net/http/httptrace.WroteRequestInfo||Err
net/http/httputil.BufferPool||Get Put
net/http/httputil.ClientConn||Close Do Hijack Pending Read Write
net/http/httputil.ProxyRequest||In Out SetURL SetXForwarded
net/http/httputil.ReverseProxy||BufferPool Director ErrorHandler ErrorLog FlushInterval ModifyResponse Rewrite ServeHTTP Transport
net/http/httputil.ServerConn||Close Hijack Pending Read Write
net/mail.AddressParser||Parse ParseList WordDecoder
net/mail.Address||Address Name String
net/mail.Header||AddressList Date Get
net/mail.Message||Body Header
net/netip.AddrPort||Addr AppendBinary AppendText AppendTo Compare IsValid MarshalBinary MarshalText Port String UnmarshalBinary UnmarshalText
net/netip.Addr||AppendBinary AppendText AppendTo As16 As4 AsSlice BitLen Compare Is4 Is4In6 Is6 IsGlobalUnicast IsInterfaceLocalMulticast IsLinkLocalMulticast IsLinkLocalUnicast IsLoopback IsMulticast IsPrivate IsUnspecified IsValid Less MarshalBinary MarshalText Next Prefix Prev String StringExpanded Unmap UnmarshalBinary UnmarshalText WithZone Zone
net/netip.Prefix||Addr AppendBinary AppendText AppendTo Bits Compare Contains IsSingleIP IsValid MarshalBinary MarshalText Masked Overlaps String UnmarshalBinary UnmarshalText
net/rpc.Call||Args Done Error Reply ServiceMethod
net/rpc.ClientCodec||Close ReadResponseBody ReadResponseHeader WriteRequest
net/rpc.Client||Call Close Go
net/rpc.Request||Seq ServiceMethod
net/rpc.Response||Error Seq ServiceMethod
net/rpc.ServerCodec||Close ReadRequestBody ReadRequestHeader WriteResponse
net/rpc.ServerError||Error
net/rpc.Server||Accept HandleHTTP Register RegisterName ServeCodec ServeConn ServeHTTP ServeRequest
net/smtp.Auth||Next Start
net/smtp.Client||Auth Close Data Extension Hello Mail Noop Quit Rcpt Reset StartTLS TLSConnectionState Text Verify
net/smtp.ServerInfo||Auth Name TLS
net/textproto.Conn||Close Cmd DotReader DotWriter EndRequest EndResponse Next Pipeline PrintfLine R ReadCodeLine ReadContinuedLine ReadContinuedLineBytes ReadDotBytes ReadDotLines ReadLine ReadLineBytes ReadMIMEHeader ReadResponse Reader StartRequest StartResponse W Writer
net/textproto.Error||Code Error Msg
net/textproto.MIMEHeader||Add Del Get Set Values
net/textproto.Pipeline||EndRequest EndResponse Next StartRequest StartResponse
net/textproto.ProtocolError||Error
net/textproto.Reader||DotReader R ReadCodeLine ReadContinuedLine ReadContinuedLineBytes ReadDotBytes ReadDotLines ReadLine ReadLineBytes ReadMIMEHeader ReadResponse
net/textproto.Writer||DotWriter PrintfLine W
net/url.Error||Err Error Op Temporary Timeout URL Unwrap
net/url.EscapeError||Error
net/url.InvalidHostError||Error
net/url.URL||AppendBinary EscapedFragment EscapedPath ForceQuery Fragment Host Hostname IsAbs JoinPath MarshalBinary OmitHost Opaque Parse Path Port Query RawFragment RawPath RawQuery Redacted RequestURI ResolveReference Scheme String UnmarshalBinary User
net/url.Userinfo||Password String Username
net/url.Values||Add Del Encode Get Has Set
os.DirEntry||Info IsDir Name Type
os.FileInfo||IsDir ModTime Mode Name Size Sys
os.FileMode||IsDir IsRegular Perm String Type
os.File||Chdir Chmod Chown Close Fd Name Read ReadAt ReadDir ReadFrom Readdir Readdirnames Seek SetDeadline SetReadDeadline SetWriteDeadline Stat Sync SyscallConn Truncate Write WriteAt WriteString WriteTo
os.LinkError||Err Error New Old Op Unwrap
os.PathError||Err Error Op Path Timeout Unwrap
os.ProcAttr||Dir Env Files Sys
os.ProcessState||ExitCode Exited Pid String Success Sys SysUsage SystemTime UserTime
os.Process||Kill Pid Release Signal Wait WithHandle
os.Root||Chmod Chown Chtimes Close Create FS Lchown Link Lstat Mkdir MkdirAll Name Open OpenFile OpenRoot ReadFile Readlink Remove RemoveAll Rename Stat Symlink WriteFile
os.Signal||Signal String
os.SyscallError||Err Error Syscall Timeout Unwrap
os/exec.Cmd||Args Cancel CombinedOutput Dir Env Environ Err ExtraFiles Output Path Process ProcessState Run Start Stderr StderrPipe Stdin StdinPipe Stdout StdoutPipe String SysProcAttr Wait WaitDelay
os/exec.Error||Err Error Name Unwrap
os/exec.ExitError||Error ExitCode Exited Pid ProcessState Stderr String Success Sys SysUsage SystemTime UserTime
os/user.Group||Gid Name
os/user.UnknownGroupError||Error
os/user.UnknownGroupIdError||Error
os/user.UnknownUserError||Error
os/user.UnknownUserIdError||Error
os/user.User||Gid GroupIds HomeDir Name Uid Username
path/filepath.WalkFunc||
plugin.Plugin||Lookup
plugin.Symbol||
reflect.ChanDir||String
reflect.Kind||String
reflect.MapIter||Key Next Reset Value
reflect.Method||Func Index IsExported Name PkgPath Type
reflect.SelectCase||Chan Dir Send
reflect.SelectDir||
reflect.SliceHeader||Cap Data Len
reflect.StringHeader||Data Len
reflect.StructField||Anonymous Index IsExported Name Offset PkgPath Tag Type
reflect.StructTag||Get Lookup
reflect.Type||Align AssignableTo Bits CanSeq CanSeq2 ChanDir Comparable ConvertibleTo Elem Field FieldAlign FieldByIndex FieldByName FieldByNameFunc Fields Implements In Ins IsVariadic Key Kind Len Method MethodByName Methods Name NumField NumIn NumMethod NumOut Out Outs OverflowComplex OverflowFloat OverflowInt OverflowUint PkgPath Size String
reflect.ValueError||Error Kind Method
reflect.Value||Addr Bool Bytes Call CallSlice CanAddr CanComplex CanConvert CanFloat CanInt CanInterface CanSet CanUint Cap Clear Close Comparable Complex Convert Elem Equal Field FieldByIndex FieldByIndexErr FieldByName FieldByNameFunc Fields Float Grow Index Int Interface InterfaceData IsNil IsValid IsZero Kind Len MapIndex MapKeys MapRange Method MethodByName Methods NumField NumMethod OverflowComplex OverflowFloat OverflowInt OverflowUint Pointer Recv Send Seq Seq2 Set SetBool SetBytes SetCap SetComplex SetFloat SetInt SetIterKey SetIterValue SetLen SetMapIndex SetPointer SetString SetUint SetZero Slice Slice3 String TryRecv TrySend Type Uint UnsafeAddr UnsafePointer
regexp.Regexp||AppendText Copy Expand ExpandString Find FindAll FindAllIndex FindAllString FindAllStringIndex FindAllStringSubmatch FindAllStringSubmatchIndex FindAllSubmatch FindAllSubmatchIndex FindIndex FindReaderIndex FindReaderSubmatchIndex FindString FindStringIndex FindStringSubmatch FindStringSubmatchIndex FindSubmatch FindSubmatchIndex LiteralPrefix Longest MarshalText Match MatchReader MatchString NumSubexp ReplaceAll ReplaceAllFunc ReplaceAllLiteral ReplaceAllLiteralString ReplaceAllString ReplaceAllStringFunc Split String SubexpIndex SubexpNames UnmarshalText
regexp/syntax.EmptyOp||
regexp/syntax.ErrorCode||String
regexp/syntax.Error||Code Error Expr
regexp/syntax.Flags||
regexp/syntax.InstOp||String
regexp/syntax.Inst||Arg MatchEmptyWidth MatchRune MatchRunePos Op Out Rune String
regexp/syntax.Op||String
regexp/syntax.Prog||Inst NumCap Prefix Start StartCond String
regexp/syntax.Regexp||Cap CapNames Equal Flags Max MaxCap Min Name Op Rune Rune0 Simplify String Sub Sub0
runtime.BlockProfileRecord||Count Cycles Stack Stack0 StackRecord
runtime.Cleanup||Stop
runtime.Error||Error RuntimeError
runtime.Frames||Next
runtime.Frame||Entry File Func Function Line PC
runtime.Func||Entry FileLine Name
runtime.MemProfileRecord||AllocBytes AllocObjects FreeBytes FreeObjects InUseBytes InUseObjects Stack Stack0
runtime.MemStats||Alloc BuckHashSys BySize DebugGC EnableGC Frees GCCPUFraction GCSys HeapAlloc HeapIdle HeapInuse HeapObjects HeapReleased HeapSys LastGC Lookups MCacheInuse MCacheSys MSpanInuse MSpanSys Mallocs NextGC NumForcedGC NumGC OtherSys PauseEnd PauseNs PauseTotalNs StackInuse StackSys Sys TotalAlloc
runtime.PanicNilError||Error RuntimeError
runtime.Pinner||Pin Unpin
runtime.StackRecord||Stack Stack0
runtime.TypeAssertionError||Error RuntimeError
runtime/debug.BuildInfo||Deps GoVersion Main Path Settings String
runtime/debug.BuildSetting||Key Value
runtime/debug.CrashOptions||
runtime/debug.GCStats||LastGC NumGC Pause PauseEnd PauseQuantiles PauseTotal
runtime/debug.Module||Path Replace Sum Version
runtime/metrics.Description||Cumulative Description Kind Name
runtime/metrics.Float64Histogram||Buckets Counts
runtime/metrics.Sample||Name Value
runtime/metrics.ValueKind||
runtime/metrics.Value||Float64 Float64Histogram Kind Uint64
runtime/pprof.LabelSet||
runtime/pprof.Profile||Add Count Name Remove WriteTo
runtime/trace.FlightRecorderConfig||MaxBytes MinAge
runtime/trace.FlightRecorder||Enabled Start Stop WriteTo
runtime/trace.Region||End
runtime/trace.Task||End
sort.Float64Slice||Len Less Search Sort Swap
sort.IntSlice||Len Less Search Sort Swap
sort.Interface||Len Less Swap
sort.StringSlice||Len Less Search Sort Swap
strconv.NumError||Err Error Func Num Unwrap
strings.Builder||Cap Grow Len Reset String Write WriteByte WriteRune WriteString
strings.Reader||Len Read ReadAt ReadByte ReadRune Reset Seek Size UnreadByte UnreadRune WriteTo
strings.Replacer||Replace WriteString
structs.HostLayout||
sync.Cond||Broadcast L Signal Wait
sync.Locker||Lock Unlock
sync.Map||Clear CompareAndDelete CompareAndSwap Delete Load LoadAndDelete LoadOrStore Range Store Swap
sync.Mutex||Lock TryLock Unlock
sync.Once||Do
sync.Pool||Get New Put
sync.RWMutex||Lock RLock RLocker RUnlock TryLock TryRLock Unlock
sync.WaitGroup||Add Done Go Wait
sync/atomic.Bool||CompareAndSwap Load Store Swap
sync/atomic.Int32||Add And CompareAndSwap Load Or Store Swap
sync/atomic.Int64||Add And CompareAndSwap Load Or Store Swap
sync/atomic.Pointer||CompareAndSwap Load Store Swap
sync/atomic.Uint32||Add And CompareAndSwap Load Or Store Swap
sync/atomic.Uint64||Add And CompareAndSwap Load Or Store Swap
sync/atomic.Uintptr||Add And CompareAndSwap Load Or Store Swap
sync/atomic.Value||CompareAndSwap Load Store Swap
syscall.Cmsghdr||Len Level SetLen Type
syscall.Conn||SyscallConn
syscall.Credential||Gid Groups NoSetGroups Uid
syscall.Dirent||Ino Name Off Pad_cgo_0 Reclen Type
syscall.EpollEvent||Events Fd Pad
syscall.Errno||Error Is Temporary Timeout
syscall.FdSet||Bits
syscall.Flock_t||Len Pad_cgo_0 Pad_cgo_1 Pid Start Type Whence
syscall.Fsid||X__val
syscall.ICMPv6Filter||Data
syscall.IPMreqn||Address Ifindex Multiaddr
syscall.IPMreq||Interface Multiaddr
syscall.IPv6MTUInfo||Addr Mtu
syscall.IPv6Mreq||Interface Multiaddr
syscall.IfAddrmsg||Family Flags Index Prefixlen Scope
syscall.IfInfomsg||Change Family Flags Index Type X__ifi_pad
syscall.Inet4Pktinfo||Addr Ifindex Spec_dst
syscall.Inet6Pktinfo||Addr Ifindex
syscall.InotifyEvent||Cookie Len Mask Name Wd
syscall.Iovec||Base Len SetLen
syscall.Linger||Linger Onoff
syscall.Msghdr||Control Controllen Flags Iov Iovlen Name Namelen Pad_cgo_0 Pad_cgo_1 SetControllen
syscall.NetlinkMessage||Data Header
syscall.NetlinkRouteAttr||Attr Value
syscall.NetlinkRouteRequest||Data Header
syscall.NlAttr||Len Type
syscall.NlMsgerr||Error Msg
syscall.NlMsghdr||Flags Len Pid Seq Type
syscall.ProcAttr||Dir Env Files Sys
syscall.PtraceRegs||Cs Ds Eflags Es Fs Fs_base Gs Gs_base Orig_rax PC R10 R11 R12 R13 R14 R15 R8 R9 Rax Rbp Rbx Rcx Rdi Rdx Rip Rsi Rsp SetPC Ss
syscall.RawConn||Control Read Write
syscall.RawSockaddrAny||Addr Pad
syscall.RawSockaddrInet4||Addr Family Port Zero
syscall.RawSockaddrInet6||Addr Family Flowinfo Port Scope_id
syscall.RawSockaddrLinklayer||Addr Family Halen Hatype Ifindex Pkttype Protocol
syscall.RawSockaddrNetlink||Family Groups Pad Pid
syscall.RawSockaddrUnix||Family Path
syscall.RawSockaddr||Data Family
syscall.Rlimit||Cur Max
syscall.RtAttr||Len Type
syscall.RtGenmsg||Family
syscall.RtMsg||Dst_len Family Flags Protocol Scope Src_len Table Tos Type
syscall.RtNexthop||Flags Hops Ifindex Len
syscall.Rusage||Idrss Inblock Isrss Ixrss Majflt Maxrss Minflt Msgrcv Msgsnd Nivcsw Nsignals Nswap Nvcsw Oublock Stime Utime
syscall.Signal||Signal String
syscall.SockFilter||Code Jf Jt K
syscall.SockFprog||Filter Len Pad_cgo_0
syscall.SockaddrInet4||Addr Port
syscall.SockaddrInet6||Addr Port ZoneId
syscall.SockaddrLinklayer||Addr Halen Hatype Ifindex Pkttype Protocol
syscall.SockaddrNetlink||Family Groups Pad Pid
syscall.SockaddrUnix||Name
syscall.Sockaddr||
syscall.SocketControlMessage||Data Header
syscall.Stat_t||Atim Blksize Blocks Ctim Dev Gid Ino Mode Mtim Nlink Rdev Size Uid X__pad0 X__unused
syscall.Statfs_t||Bavail Bfree Blocks Bsize Ffree Files Flags Frsize Fsid Namelen Spare Type
syscall.SysProcAttr||AmbientCaps CgroupFD Chroot Cloneflags Credential Ctty Foreground GidMappings GidMappingsEnableSetgroups Noctty Pdeathsig Pgid PidFD Ptrace Setctty Setpgid Setsid UidMappings Unshareflags UseCgroupFD
syscall.SysProcIDMap||ContainerID HostID Size
syscall.Sysinfo_t||Bufferram Freehigh Freeram Freeswap Loads Pad Pad_cgo_0 Pad_cgo_1 Procs Sharedram Totalhigh Totalram Totalswap Unit Uptime X_f
syscall.TCPInfo||Advmss Ato Backoff Ca_state Fackets Last_ack_recv Last_ack_sent Last_data_recv Last_data_sent Lost Options Pad_cgo_0 Pmtu Probes Rcv_mss Rcv_rtt Rcv_space Rcv_ssthresh Reordering Retrans Retransmits Rto Rtt Rttvar Sacked Snd_cwnd Snd_mss Snd_ssthresh State Total_retrans Unacked
syscall.Termios||Cc Cflag Iflag Ispeed Lflag Line Oflag Ospeed Pad_cgo_0
syscall.Time_t||
syscall.Timespec||Nano Nsec Sec Unix
syscall.Timeval||Nano Sec Unix Usec
syscall.Timex||Calcnt Constant Errcnt Esterror Freq Jitcnt Jitter Maxerror Modes Offset Pad_cgo_0 Pad_cgo_1 Pad_cgo_2 Pad_cgo_3 Ppsfreq Precision Shift Stabil Status Stbcnt Tai Tick Time Tolerance
syscall.Tms||Cstime Cutime Stime Utime
syscall.Ucred||Gid Pid Uid
syscall.Ustat_t||Fname Fpack Pad_cgo_0 Pad_cgo_1 Tfree Tinode
syscall.Utimbuf||Actime Modtime
syscall.Utsname||Domainname Machine Nodename Release Sysname Version
syscall.WaitStatus||Continued CoreDump ExitStatus Exited Signal Signaled StopSignal Stopped TrapCause
testing.BenchmarkResult||AllocedBytesPerOp AllocsPerOp Bytes Extra MemAllocs MemBytes MemString N NsPerOp String T
testing.B||ArtifactDir Attr Chdir Cleanup Context Elapsed Error Errorf Fail FailNow Failed Fatal Fatalf Helper Log Logf Loop N Name Output ReportAllocs ReportMetric ResetTimer Run RunParallel SetBytes SetParallelism Setenv Skip SkipNow Skipf Skipped StartTimer StopTimer TempDir
testing.CoverBlock||Col0 Col1 Line0 Line1 Stmts
testing.Cover||Blocks Counters CoveredPackages Mode
testing.F||Add ArtifactDir Attr Chdir Cleanup Context Error Errorf Fail FailNow Failed Fatal Fatalf Fuzz Helper Log Logf Name Output Setenv Skip SkipNow Skipf Skipped TempDir
testing.InternalBenchmark||F Name
testing.InternalExample||F Name Output Unordered
testing.InternalFuzzTarget||Fn Name
testing.InternalTest||F Name
testing.M||Run
testing.PB||Next
testing.TB||ArtifactDir Attr Chdir Cleanup Context Error Errorf Fail FailNow Failed Fatal Fatalf Helper Log Logf Name Output Setenv Skip SkipNow Skipf Skipped TempDir
testing.T||ArtifactDir Attr Chdir Cleanup Context Deadline Error Errorf Fail FailNow Failed Fatal Fatalf Helper Log Logf Name Output Parallel Run Setenv Skip SkipNow Skipf Skipped TempDir
testing/fstest.MapFS||Glob Lstat Open ReadDir ReadFile ReadLink Stat Sub
testing/fstest.MapFile||Data ModTime Mode Sys
testing/quick.CheckEqualError||CheckError Count Error In Out1 Out2
testing/quick.CheckError||Count Error In
testing/quick.Config||MaxCount MaxCountScale Rand Values
testing/quick.Generator||Generate
testing/quick.SetupError||Error
text/scanner.Position||Column Filename IsValid Line Offset String
text/scanner.Scanner||Column Error ErrorCount Filename Init IsIdentRune IsValid Line Mode Next Offset Peek Pos Position Scan String TokenText Whitespace
text/tabwriter.Writer||Flush Init Write
text/template.ExecError||Err Error Name Unwrap
text/template.FuncMap||
text/template.Template||AddParseTree Clone Copy DefinedTemplates Delims ErrorContext Execute ExecuteTemplate Funcs Lookup Mode Name New Option Parse ParseFS ParseFiles ParseGlob ParseName Root Templates Tree
text/template/parse.ActionNode||Copy Line NodeType Pipe Pos Position String Type
text/template/parse.BoolNode||Copy NodeType Pos Position String True Type
text/template/parse.BranchNode||Copy ElseList Line List NodeType Pipe Pos Position String Type
text/template/parse.BreakNode||Copy Line NodeType Pos Position String Type
text/template/parse.ChainNode||Add Copy Field Node NodeType Pos Position String Type
text/template/parse.CommandNode||Args Copy NodeType Pos Position String Type
text/template/parse.CommentNode||Copy NodeType Pos Position String Text Type
text/template/parse.ContinueNode||Copy Line NodeType Pos Position String Type
text/template/parse.DotNode||Copy NodeType Pos Position String Type
text/template/parse.FieldNode||Copy Ident NodeType Pos Position String Type
text/template/parse.IdentifierNode||Copy Ident NodeType Pos Position SetPos SetTree String Type
text/template/parse.IfNode||BranchNode Copy ElseList Line List NodeType Pipe Pos Position String Type
text/template/parse.ListNode||Copy CopyList NodeType Nodes Pos Position String Type
text/template/parse.Mode||
text/template/parse.NilNode||Copy NodeType Pos Position String Type
text/template/parse.NodeType||Type
text/template/parse.Node||Copy Position String Type
text/template/parse.NumberNode||Complex128 Copy Float64 Int64 IsComplex IsFloat IsInt IsUint NodeType Pos Position String Text Type Uint64
text/template/parse.PipeNode||Cmds Copy CopyPipe Decl IsAssign Line NodeType Pos Position String Type
text/template/parse.Pos||Position
text/template/parse.RangeNode||BranchNode Copy ElseList Line List NodeType Pipe Pos Position String Type
text/template/parse.StringNode||Copy NodeType Pos Position Quoted String Text Type
text/template/parse.TemplateNode||Copy Line Name NodeType Pipe Pos Position String Type
text/template/parse.TextNode||Copy NodeType Pos Position String Text Type
text/template/parse.Tree||Copy ErrorContext Mode Name Parse ParseName Root
text/template/parse.VariableNode||Copy Ident NodeType Pos Position String Type
text/template/parse.WithNode||BranchNode Copy ElseList Line List NodeType Pipe Pos Position String Type
time.Duration||Abs Hours Microseconds Milliseconds Minutes Nanoseconds Round Seconds String Truncate
time.Location||String
time.Month||String
time.ParseError||Error Layout LayoutElem Message Value ValueElem
time.Ticker||C Reset Stop
time.Timer||C Reset Stop
time.Time||Add AddDate After AppendBinary AppendFormat AppendText Before Clock Compare Date Day Equal Format GoString GobDecode GobEncode Hour ISOWeek In IsDST IsZero Local Location MarshalBinary MarshalJSON MarshalText Minute Month Nanosecond Round Second String Sub Truncate UTC Unix UnixMicro UnixMilli UnixNano UnmarshalBinary UnmarshalJSON UnmarshalText Weekday Year YearDay Zone ZoneBounds
time.Weekday||String
unicode.CaseRange||Delta Hi Lo
unicode.Range16||Hi Lo Stride
unicode.Range32||Hi Lo Stride
unicode.RangeTable||LatinOffset R16 R32
unicode.SpecialCase||ToLower ToTitle ToUpper
unique.Handle||Value
unsafe.Pointer||
weak.Pointer||Value
`;
