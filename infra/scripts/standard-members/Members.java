import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.*;
import java.util.stream.*;

/** Prints each type of the JDK that can be extended or needs no import: its name, its supertypes and its own members, with tabs between them. */
public class Members {
  static final Set<Class<?>> seen = new HashSet<>();

  static boolean isInherited(int modifiers) {
    return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
  }

  static String nameOf(Class<?> type) {
    return type.getName().replace('$', '.');
  }

  static void describe(Class<?> type) {
    if (!seen.add(type)) return;
    List<Class<?>> above = new ArrayList<>(List.of(type.getInterfaces()));
    if (type.getSuperclass() != null) above.add(type.getSuperclass());
    Stream<String> members = Stream.<Member>concat(Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredFields()))
        .filter(member -> isInherited(member.getModifiers())).map(Member::getName);
    Stream<String> nested = Stream.of(type.getDeclaredClasses())
        .filter(inner -> isInherited(inner.getModifiers())).map(Class::getSimpleName);
    System.out.println(String.join("\t", nameOf(type),
        above.stream().map(Members::nameOf).collect(Collectors.joining(" ")),
        Stream.concat(members, nested).collect(Collectors.joining(" "))));
    above.forEach(Members::describe);
  }

  public static void main(String[] args) throws Exception {
    for (var resolved : ModuleLayer.boot().configuration().modules()) {
      Module module = ModuleLayer.boot().findModule(resolved.name()).orElseThrow();
      if (!resolved.name().startsWith("java.")) continue;
      try (var reader = resolved.reference().open()) {
        for (String file : reader.list().filter(it -> it.endsWith(".class") && it.contains("/")).toList()) {
          String name = file.substring(0, file.length() - ".class".length()).replace('/', '.');
          if (!module.isExported(name.substring(0, name.lastIndexOf('.')))) continue;
          Class<?> type = Class.forName(module, name);
          if (type == null || !isInherited(type.getModifiers())) continue;
          if (!Modifier.isFinal(type.getModifiers()) || type.getPackageName().equals("java.lang")) describe(type);
        }
      }
    }
  }
}
