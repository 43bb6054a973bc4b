<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="flats" tilewidth="128" tileheight="64" tilecount="48" columns="8">
 <image source="flats.png" width="1024" height="384"/>
 <tile id="0" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="1" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="2" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="3" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="4" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="5" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="6" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="7" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="8" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="9" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="10" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="11" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="12" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="13" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="14" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="15" type="road">
  <properties>
   <property name="cost" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="16" type="river">
  <properties>
   <property name="depth" type="float" value="1.5"/>
  </properties>
  <animation>
   <frame tileid="16" duration="320"/>
   <frame tileid="17" duration="320"/>
   <frame tileid="18" duration="320"/>
   <frame tileid="19" duration="320"/>
  </animation>
 </tile>
 <tile id="20" type="river">
  <properties>
   <property name="depth" type="float" value="1.5"/>
  </properties>
  <animation>
   <frame tileid="20" duration="320"/>
   <frame tileid="21" duration="320"/>
   <frame tileid="22" duration="320"/>
   <frame tileid="23" duration="320"/>
  </animation>
 </tile>
 <tile id="24" type="river">
  <properties>
   <property name="depth" type="float" value="1.5"/>
  </properties>
  <animation>
   <frame tileid="24" duration="320"/>
   <frame tileid="25" duration="320"/>
   <frame tileid="26" duration="320"/>
   <frame tileid="27" duration="320"/>
  </animation>
 </tile>
 <tile id="28" type="river">
  <properties>
   <property name="depth" type="float" value="1.5"/>
  </properties>
  <animation>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
   <frame tileid="30" duration="320"/>
   <frame tileid="31" duration="320"/>
  </animation>
 </tile>
 <tile id="32" type="river">
  <properties>
   <property name="depth" type="float" value="1.5"/>
  </properties>
  <animation>
   <frame tileid="32" duration="320"/>
   <frame tileid="33" duration="320"/>
   <frame tileid="34" duration="320"/>
   <frame tileid="35" duration="320"/>
  </animation>
 </tile>
 <tile id="36" type="river">
  <properties>
   <property name="depth" type="float" value="1.5"/>
  </properties>
  <animation>
   <frame tileid="36" duration="320"/>
   <frame tileid="37" duration="320"/>
   <frame tileid="38" duration="320"/>
   <frame tileid="39" duration="320"/>
  </animation>
 </tile>
 <tile id="40" type="field">
  <properties>
   <property name="crop" value="wheat"/>
   <property name="ripe" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="41" type="field">
  <properties>
   <property name="crop" value="cabbage"/>
   <property name="ripe" type="bool" value="false"/>
  </properties>
 </tile>
</tileset>
