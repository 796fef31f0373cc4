package dev.jsonsample.processor.internal.java;

import static java.util.Comparator.comparing;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.TreeMap;

/**
 * The {@code serialVersionUID} that Java gives a POJO which has only its accessors and {@code
 * Object}'s three methods. Java's default covers every public method, so a POJO with more declares
 * this one: it changes with the fields, and stored objects outlive a processor that adds a method.
 *
 * <p>The steps are those of the Java Object Serialization Specification, "Stream Unique
 * Identifiers".
 */
final class SerialVersion {
  private SerialVersion() {}

  static long of(JavaClass struct, JavaTypes types) {
    try {
      MessageDigest sha = MessageDigest.getInstance("SHA-1");
      describe(
          struct,
          types,
          new DataOutputStream(new DigestOutputStream(OutputStream.nullOutputStream(), sha)));
      return ByteBuffer.wrap(sha.digest()).order(ByteOrder.LITTLE_ENDIAN).getLong();
    } catch (IOException | NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void describe(JavaClass struct, JavaTypes types, DataOutputStream out)
      throws IOException {
    out.writeUTF(types.pojo(struct.path()).reflectionName());
    out.writeInt(Modifier.PUBLIC | Modifier.FINAL);
    out.writeUTF(Serializable.class.getName());
    Map<String, String> methods = new TreeMap<>();
    methods.put("equals", "(Ljava.lang.Object;)Z");
    methods.put("hashCode", "()I");
    methods.put("toString", "()Ljava.lang.String;");
    for (JavaProperty property :
        struct.properties().stream().sorted(comparing(JavaProperty::name)).toList()) {
      String type = descriptorOf(types.value(property.path(), property.field().type()));
      writeMember(property.name(), Modifier.PRIVATE, type.replace('.', '/'), out);
      methods.put(property.getter(), "()" + type);
      methods.put(property.setter(), "(" + type + ")V");
    }
    writeMember("<init>", Modifier.PUBLIC, "()V", out);
    for (Map.Entry<String, String> method : methods.entrySet()) {
      writeMember(method.getKey(), Modifier.PUBLIC, method.getValue(), out);
    }
  }

  private static void writeMember(String name, int modifiers, String type, DataOutputStream out)
      throws IOException {
    out.writeUTF(name);
    out.writeInt(modifiers);
    out.writeUTF(type);
  }

  /** With dots in a class's name, as the specification has it for methods. */
  private static String descriptorOf(TypeName type) {
    if (type instanceof ArrayTypeName) {
      return "[B";
    }
    ClassName raw =
        type instanceof ParameterizedTypeName generic ? generic.rawType() : (ClassName) type;
    return "L" + raw.reflectionName() + ";";
  }
}
